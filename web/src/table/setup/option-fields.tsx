import type { VNode } from "preact";
import type { GameEntry, OptionPresets, OptionSources } from "../../kit/game";
import { Choice, Switch } from "../../kit/ui/choice";

type Options = Record<string, string>;

interface OptionFieldProps {
  game: GameEntry;
  id: string;
  values: string[];
  value: string;
  sources: OptionSources;
  onChange(changed: Options): void;
}

export function OptionField({ game, id, values, value, sources, onChange }: OptionFieldProps): VNode {
  return values.toSorted().join() === "off,on" ? (
    <Switch caption={game.optionText(id)} on={value === "on"} onChange={(on) => onChange({ [id]: on ? "on" : "off" })} />
  ) : (
    <Choice
      caption={game.optionText(id)}
      values={values}
      value={value}
      text={(value) => game.valueText(id, value, sources)}
      onChange={(value) => onChange({ [id]: value })}
    />
  );
}

/** The preset that these options amount to, if any. */
export const presetOf = (game: GameEntry, options: Options): OptionPresets["presets"][number] | undefined =>
  game.optionPresets?.presets.find((preset) => Object.entries(preset.options).every(([id, value]) => options[id] === value));

interface PresetFieldProps {
  game: GameEntry;
  options: Options;
  onChange(changed: Options): void;
}

export function PresetField({ game, options, onChange }: PresetFieldProps): VNode | null {
  if (!game.optionPresets) return null;
  const { text, presets } = game.optionPresets;
  const chosen = presetOf(game, options);
  return (
    <Choice
      caption={text()}
      values={[...presets.keys()]}
      value={chosen && presets.indexOf(chosen)}
      text={(i) => presets[i]?.text() ?? text()}
      onChange={(i) => onChange(presets[i]?.options ?? {})}
    />
  );
}
