import { useId, useState } from "preact/hooks";
import { runAction } from "../api/actions";
import { t } from "../i18n/t";
import { InputField } from "../ui/Field";
import { FormDialog } from "../ui/FormDialog";
import { toastResult } from "../ui/toast";
import { useLibrary } from "./library";
import { liftName } from "./words";

interface Props {
  id: string;
  name: string;
  onRenamed: (id: string) => void;
  onClose: () => void;
}

export function RenameDialog({ id, name, onRenamed, onClose }: Props) {
  const [newExercise, setNewExercise] = useState(name);
  const { items } = useLibrary();
  const listId = useId();
  async function rename() {
    const result = await runAction({ type: "RenameExercise", exercise: id, newExercise });
    toastResult(t("Sets moved"), result);
    onRenamed(String(result.detail.exerciseId));
    onClose();
  }
  return (
    <FormDialog title={t("Rename or merge")} action={t("Save")} onSubmit={rename} onClose={onClose}>
      <InputField
        label={t("Move its sets to")}
        hint={t("The name of another exercise joins the two histories.")}
        list={listId}
        required
        maxLength={200}
        value={newExercise}
        onValue={setNewExercise}
      />
      <datalist id={listId}>
        {items.map((each) => (
          <option key={each.id} value={liftName(each)} />
        ))}
      </datalist>
    </FormDialog>
  );
}
