import { t } from "../i18n/t";
import { Field } from "../ui/Field";
import { toast } from "../ui/toast";

/** A token or an address, ready to be copied. */
export function Secret({ label, hint, value }: { label: string; hint?: string; value: string }) {
  function copy(id: string) {
    (document.getElementById(id) as HTMLInputElement).select();
    // The clipboard API needs HTTPS. The older command copies the selection anywhere.
    if (document.execCommand("copy")) toast(t("Copied."));
  }
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div class="with-button">
          <input {...control} readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
          <button type="button" class="button" onClick={() => copy(control.id)}>
            {t("Copy")}
          </button>
        </div>
      )}
    </Field>
  );
}
