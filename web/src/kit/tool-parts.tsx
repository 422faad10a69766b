// The controls with which cards on a real table are tapped in.
import "./tool-parts.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog";
import { Icon, icons } from "./icon";
import { moveFocus } from "./keyboard";
import { matches } from "./search";
import { Spot } from "./spot";
import { t } from "./tool-messages";

export function SearchBox({ query, onChange }: { query: string; onChange(query: string): void }): VNode {
  return (
    <input
      type="search"
      class="search"
      aria-label={t("search")}
      placeholder={t("search")}
      autocomplete="off"
      maxLength={80}
      value={query}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** A titled part of an editor. */
export function Bay({ title, note, children }: { title: string; note?: string; children: ComponentChildren }): VNode {
  return (
    <section class="bay" aria-label={title}>
      <h2>{title}</h2>
      {note && <p class="bay-note">{note}</p>}
      {children}
    </section>
  );
}

/** Cards to tap, among which the arrow keys move. */
export function CardGrid({
  label,
  class: className,
  children,
}: {
  label: string;
  class: string;
  children: ComponentChildren;
}): VNode {
  return (
    <fieldset class={`palette ${className}`} aria-label={label} onKeyDown={(event) => moveFocus(event.currentTarget, event)}>
      {children}
    </fieldset>
  );
}

export interface Ware<Id> {
  id: Id;
  name: string;
  /** Its name in both languages, since the box may be in the other. */
  names: string[];
  notes: string[];
  art: VNode;
}

interface HoldingProps<Id> {
  title: string;
  world: string;
  /** The class that sizes each card. */
  shape: string;
  wares: Ware<Id>[];
  held: Id[];
  /** Those that the other players have. */
  taken: Id[];
  onChange(held: Id[]): void;
  children?: ComponentChildren;
}

/** The cards that a player has, among some of which the box holds one each. */
export function Holding<Id extends string>(props: HoldingProps<Id>): VNode {
  const { title, world, shape, wares, held, taken, onChange } = props;
  const [query, setQuery] = useState<string>();
  const toggle = (id: Id) => onChange(held.includes(id) ? held.filter((other) => other !== id) : [...held, id]);
  const found = wares.filter(({ names, notes }) => matches(query ?? "", [...names, ...notes]));
  return (
    <Bay title={title}>
      <div class={`wares ${shape}`}>
        {held
          .flatMap((id) => wares.find((ware) => ware.id === id) ?? [])
          .map(({ id, name, notes, art }) => (
            <Spot key={id} class="ware-held" label={t("remove", { what: name })} notes={notes} onPick={() => toggle(id)}>
              {art}
            </Spot>
          ))}
        <button
          type="button"
          class="button ware-more"
          aria-label={t("choose.what", { what: title })}
          onClick={() => setQuery("")}
        >
          {t("choose")}
        </button>
      </div>
      {props.children}
      {query !== undefined && (
        <Dialog title={title} class={`${world} baize picker`} onClose={() => setQuery(undefined)}>
          <SearchBox query={query} onChange={setQuery} />
          <div class={`wares ${shape}`}>
            {found.map(({ id, name, notes, art }) => (
              <Spot
                key={id}
                label={name}
                notes={taken.includes(id) ? [t("taken"), ...notes] : notes}
                selected={held.includes(id)}
                onPick={taken.includes(id) ? undefined : () => toggle(id)}
              >
                {art}
                {held.includes(id) && <Icon path={icons.check} class="ware-tick" />}
              </Spot>
            ))}
          </div>
          {found.length === 0 && <p role="status">{t("search.none", { query })}</p>}
          <button type="button" class="button primary" onClick={() => setQuery(undefined)}>
            {t("done")}
          </button>
        </Dialog>
      )}
    </Bay>
  );
}

/** The terms of a part of a score, side by side. */
export function Terms({ terms }: { terms: [what: ComponentChildren, points?: string | number][] }): VNode {
  return (
    <span class="terms-of-score">
      {terms.map(([what, points], i) => (
        <span key={i}>
          {what} {points !== undefined && <b>{points}</b>}
        </span>
      ))}
      {terms.length === 0 && t("none")}
    </span>
  );
}
