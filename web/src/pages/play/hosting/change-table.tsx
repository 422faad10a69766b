// The forms in which a host names a table and, until the game begins, changes its settings.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { Dialog } from "../../../kit/ui/dialog";
import { useAction } from "../../../shell/notice";
import { useRulesFields } from "../../../table/setup/rules-fields";
import { TableNameField } from "../../../table/setup/table-name-field";
import type { LiveTable } from "../live-table";
import { t } from "./messages";

interface DialogProps {
  live: LiveTable;
  onClose(): void;
}

export const RenameTable = (props: DialogProps): VNode => <SettingsForm {...props} title={t("rename")} settings={{}} />;

export function ChangeTable(props: DialogProps): VNode {
  const { game, options, clock, box, players, seats, prepared, known_deal } = props.live.latest.value;
  const onlyClock = prepared || known_deal;
  const people = seats.filter(({ kind, kept }) => kind === "human" || kept).length;
  const { rules, fields } = useRulesFields(
    { game, options, clock, players, box: box !== undefined },
    { sameGame: true, onlyClock, fewestPlayers: Math.max(2, people) },
  );
  const setup = rules && !onlyClock && { players: rules.players, options: rules.options, box: rules.box };
  return (
    <SettingsForm {...props} title={t("change")} settings={rules && { ...setup, clock: rules.clock ?? {} }}>
      {fields}
      <p class="note">{t("change.note")}</p>
    </SettingsForm>
  );
}

interface SettingsFormProps extends DialogProps {
  title: string;
  /** What is sent beside the name. Absent while the fields are loading. */
  settings?: Schemas["SettingsRequest"];
  children?: ComponentChildren;
}

function SettingsForm({ live, title, settings, children, onClose }: SettingsFormProps): VNode {
  const [name, setName] = useState(live.latest.value.name ?? "");
  const [busy, run] = useAction();
  const save = async () => {
    await live.configure({ ...settings, name });
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        class="change-table"
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <TableNameField name={name} onInput={setName} />
        {children}
        <button type="submit" class="button primary" disabled={busy || !settings}>
          {t("save")}
        </button>
      </form>
    </Dialog>
  );
}
