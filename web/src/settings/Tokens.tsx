import { useState } from "preact/hooks";
import { api, body, readPages } from "../api/client";
import type { Schemas } from "../api/types";
import { useQuery } from "../api/useQuery";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { shortDate } from "../time/dates";
import { dateAt } from "../time/zones";
import { Checkbox } from "../ui/Choices";
import { InputField } from "../ui/Field";
import { FormDialog } from "../ui/FormDialog";
import { Loaded } from "../ui/Loaded";
import { Revocable } from "./Revocable";
import { Secret } from "./Secret";

export function Tokens() {
  const { timezone } = useSession().clock;
  const query = useQuery(() => readPages((cursor) => api.GET("/api/v1/tokens", { params: { query: { cursor } } })));
  const [draft, setDraft] = useState<{ name: string; readOnly: boolean } | null>(null);
  const [issued, setIssued] = useState<Schemas["IssuedToken"] | null>(null);

  async function create(token: NonNullable<typeof draft>) {
    setIssued(await body(api.POST("/api/v1/tokens", { body: token })));
    await query.reload();
    setDraft(null);
  }

  async function revoke(id: string) {
    await api.DELETE("/api/v1/tokens/{token_id}", { params: { path: { token_id: id } } });
    if (issued?.id === id) setIssued(null);
    await query.reload();
  }

  return (
    <section class="card stack tight">
      <h2>{t("Access tokens")}</h2>
      <p class="muted">{t("A token lets a script, the terminal or an assistant use your account.")}</p>
      <Loaded query={query}>
        {({ items }) => (
          <ul class="divided">
            {items.map(({ id, name, read_only, created_at }) => (
              <Revocable
                key={id}
                name={name}
                detail={`${read_only ? t("Read-only") : t("Reads and writes")} · ${shortDate(dateAt(created_at, timezone))}`}
                onRevoke={() => revoke(id)}
              />
            ))}
          </ul>
        )}
      </Loaded>
      {issued && (
        <Secret label={t("Your new token")} hint={t("Copy it now. It is shown only this once.")} value={issued.token} />
      )}
      <div class="row">
        <button type="button" class="button" onClick={() => setDraft({ name: "", readOnly: false })}>
          {t("New token")}
        </button>
      </div>
      {draft && (
        <FormDialog
          title={t("New token")}
          action={t("Create")}
          onSubmit={() => create(draft)}
          onClose={() => setDraft(null)}
        >
          <InputField
            label={t("Name")}
            required
            autofocus
            maxLength={200}
            value={draft.name}
            onValue={(name) => setDraft({ ...draft, name })}
          />
          <Checkbox checked={draft.readOnly} onChecked={(readOnly) => setDraft({ ...draft, readOnly })}>
            {t("Read-only")}
          </Checkbox>
        </FormDialog>
      )}
    </section>
  );
}
