import { useState } from "preact/hooks";
import { api, body, readPages } from "../api/client";
import type { Schemas } from "../api/types";
import { useQuery } from "../api/useQuery";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { shortDate } from "../time/dates";
import { dateAt } from "../time/zones";
import { InputField } from "../ui/Field";
import { FormDialog } from "../ui/FormDialog";
import { Loaded } from "../ui/Loaded";
import { Revocable } from "./Revocable";
import { Secret } from "./Secret";

export function Invitations() {
  const { timezone } = useSession().clock;
  const query = useQuery(() =>
    readPages((cursor) => api.GET("/api/v1/invitations", { params: { query: { cursor } } })),
  );
  const [note, setNote] = useState<string | null>(null);
  const [issued, setIssued] = useState<Schemas["IssuedInvitation"] | null>(null);

  async function invite() {
    setIssued(await body(api.POST("/api/v1/invitations", { body: { note: note?.trim() || null } })));
    await query.reload();
    setNote(null);
  }

  async function revoke(id: string) {
    await api.DELETE("/api/v1/invitations/{invitation_id}", { params: { path: { invitation_id: id } } });
    if (issued?.id === id) setIssued(null);
    await query.reload();
  }

  return (
    <section class="card stack tight">
      <h2>{t("Invitations")}</h2>
      <p class="muted">{t("Each link opens one account on this server, within seven days.")}</p>
      <Loaded query={query}>
        {({ items }) => (
          <ul class="divided">
            {items.map(({ id, note, expires_at }) => (
              <Revocable
                key={id}
                name={note ?? t("Invitation")}
                detail={t("Until {date}", { date: shortDate(dateAt(expires_at, timezone)) })}
                onRevoke={() => revoke(id)}
              />
            ))}
          </ul>
        )}
      </Loaded>
      {issued && (
        <Secret
          label={t("Invitation link")}
          hint={t("Copy it now. It is shown only this once.")}
          value={`${location.origin}/#/join/${issued.code}`}
        />
      )}
      <div class="row">
        <button type="button" class="button" onClick={() => setNote("")}>
          {t("Invite someone")}
        </button>
      </div>
      {note !== null && (
        <FormDialog title={t("Invite someone")} action={t("Create")} onSubmit={invite} onClose={() => setNote(null)}>
          <InputField
            label={t("Who is it for?")}
            hint={t("Only a note to yourself.")}
            autofocus
            maxLength={200}
            value={note}
            onValue={setNote}
          />
        </FormDialog>
      )}
    </section>
  );
}
