// The controls for entering the cards that lie on a real table.
import "./controls.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { moveFocus } from "../board/keyboard";
import { Spot } from "../board/spot";
import { Dialog } from "../ui/dialog";
import { Icon, icons } from "../ui/icon";
import { matches } from "../ui/search";
import { t } from "./messages";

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
export function PadSection({ title, note, children }: { title: string; note?: string; children: ComponentChildren }): VNode {
  return (
    <section class="pad-section" aria-label={title}>
      <h2>{title}</h2>
      {note && <p class="pad-section-note">{note}</p>}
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

export interface PickableCard<Id> {
  id: Id;
  name: string;
  /** Its name in both languages, since the box may be in the other. */
  names: string[];
  notes: string[];
  art: VNode;
}

interface CardPickerProps<Id> {
  title: string;
  theme: string;
  /** The class that sizes each card. */
  shape: string;
  cards: PickableCard<Id>[];
  held: Id[];
  /** Those that the other players have. */
  taken: Id[];
  onChange(held: Id[]): void;
  children?: ComponentChildren;
}

/** The cards that a player has, among some of which the box holds one each. */
export function CardPicker<Id extends string>(props: CardPickerProps<Id>): VNode {
  const { title, theme, shape, cards, held, taken, onChange } = props;
  const [query, setQuery] = useState<string>();
  const toggle = (id: Id) => onChange(held.includes(id) ? held.filter((other) => other !== id) : [...held, id]);
  const found = cards.filter(({ names, notes }) => matches(query ?? "", [...names, ...notes]));
  return (
    <PadSection title={title}>
      <div class={`picks ${shape}`}>
        {held
          .flatMap((id) => cards.find((card) => card.id === id) ?? [])
          .map(({ id, name, notes, art }) => (
            <Spot key={id} class="pick-held" label={t("remove", { what: name })} notes={notes} onPick={() => toggle(id)}>
              {art}
            </Spot>
          ))}
        <button
          type="button"
          class="button pick-more"
          aria-label={t("choose.what", { what: title })}
          onClick={() => setQuery("")}
        >
          {t("choose")}
        </button>
      </div>
      {props.children}
      {query !== undefined && (
        <Dialog title={title} class={`${theme} game-surface picker`} onClose={() => setQuery(undefined)}>
          <SearchBox query={query} onChange={setQuery} />
          <div class={`picks ${shape}`}>
            {found.map(({ id, name, notes, art }) => (
              <Spot
                key={id}
                label={name}
                notes={taken.includes(id) ? [t("taken"), ...notes] : notes}
                selected={held.includes(id)}
                onPick={taken.includes(id) ? undefined : () => toggle(id)}
              >
                {art}
                {held.includes(id) && <Icon path={icons.check} class="pick-tick" />}
              </Spot>
            ))}
          </div>
          {found.length === 0 && <p role="status">{t("search.none", { query })}</p>}
          <button type="button" class="button primary" onClick={() => setQuery(undefined)}>
            {t("done")}
          </button>
        </Dialog>
      )}
    </PadSection>
  );
}

/** What a part of a score is made of, item by item. */
export function ScoreDetails({ items }: { items: [what: ComponentChildren, points?: string | number][] }): VNode {
  return (
    <span class="score-details">
      {items.map(([what, points], i) => (
        <span key={i}>
          {what} {points !== undefined && <b>{points}</b>}
        </span>
      ))}
      {items.length === 0 && t("none")}
    </span>
  );
}
