import "./rulebook.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { dictionary, language } from "../../kit/i18n/i18n";
import { SearchBox } from "../../kit/pad/controls";
import { t as kit } from "../../kit/pad/messages";
import type { Chapter, Reference } from "../../kit/reference";
import { Entries } from "../../kit/ui/entries";
import { matches } from "../../kit/ui/search";
import { t } from "./messages";

const parts = ["guide", "cards", "house"] as const;

/** How to play, every component, and what is ours. A search looks through all three. */
export function Rulebook({ reference, children }: { reference: Reference; children?: ComponentChildren }): VNode {
  const { theme, svgDefs, guide, groups, houseContent } = reference;
  const [part, setPart] = useState<(typeof parts)[number]>("guide");
  const [only, setOnly] = useState<number>();
  const [query, setQuery] = useState("");
  const ruling = useMemo(() => dictionary(reference.rulings), [reference.rulings]);
  const searching = query.trim() !== "";
  const shows = (wanted: typeof part, ...texts: string[]) => (searching ? matches(query, texts) : part === wanted);

  const named = (name: Record<string, string>) => Number(searching && matches(query, Object.values(name)));
  const found = groups
    .filter((_, i) => searching || (only ?? i) === i)
    .map((group) => ({
      ...group,
      entries: group.entries
        .filter(({ name, notes }) => shows("cards", name.en, name.fr, ...notes))
        .sort((a, b) => named(b.name) - named(a.name)),
    }))
    .filter(({ entries }) => entries.length > 0)
    // What bears the name comes before what only mentions it.
    .sort((a, b) => named(b.entries[0]?.name ?? {}) - named(a.entries[0]?.name ?? {}));
  const chapters = guide
    .map((chapter) => ({ ...chapter, points: chapter.points.filter(([text]) => shows("guide", text)) }))
    .filter(({ points }) => points.length > 0);
  const content = houseContent.filter((text) => shows("house", text));
  const rulings = Object.keys(reference.rulings).filter((rule) => shows("house", rule, ruling(rule)));
  const count = [...found.map(({ entries }) => entries), ...chapters.map(({ points }) => points), content, rulings].flat().length;
  const ours = groups.flatMap(({ entries }) => entries.filter(({ house }) => house)).map(({ name }) => name[language.value]);

  return (
    <div class="rulebook">
      {svgDefs}
      <div class="rulebook-bar">
        <fieldset aria-label={t("parts")}>
          {parts.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={!searching && part === name}
              onClick={(event) => {
                setPart(name);
                setQuery("");
                event.currentTarget.closest(".rulebook")?.parentElement?.scrollIntoView();
              }}
            >
              {t(name)}
            </button>
          ))}
        </fieldset>
        <SearchBox query={query} onChange={setQuery} />
      </div>
      <p class="note" role="status">
        {searching && (count > 0 ? t("found", { n: count }) : kit("search.none", { query }))}
      </p>
      {!searching && part === "cards" && (
        <fieldset class="rulebook-groups" aria-label={t("groups")}>
          {[undefined, ...groups.keys()].map((i) => (
            <button key={i ?? "all"} type="button" class="button" aria-pressed={only === i} onClick={() => setOnly(i)}>
              {i === undefined ? t("all") : groups[i]?.title}
            </button>
          ))}
        </fieldset>
      )}
      {found.map((group) => (
        <Entries key={group.title} group={group} theme={theme} />
      ))}
      {chapters.map((chapter) => (
        <IllustratedChapter key={chapter.title} {...chapter} theme={theme} />
      ))}
      {!searching && part === "guide" && children && <section>{children}</section>}
      {!searching && part === "house" && <p>{t("house.lead")}</p>}
      {content.length > 0 && (
        <section>
          <h3>{t("house.content")}</h3>
          <ul>
            {content.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
          {!searching && ours.length > 0 && (
            <p class="note">
              <small class="house-mark">{kit("house")}</small> {ours.join(" · ")}
            </p>
          )}
        </section>
      )}
      {rulings.length > 0 && (
        <section>
          <h3>{t("house.rulings")}</h3>
          <dl class="rulings">
            {rulings.map((rule) => (
              <div key={rule}>
                <dt>{rule}</dt>
                <dd>{ruling(rule)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </div>
  );
}

function IllustratedChapter({ title, points, theme }: Chapter & { theme: string }): VNode {
  return (
    <section class="chapter">
      <h3>{title}</h3>
      <ul>
        {points.map(([text, picture]) => (
          <li key={text}>
            {picture && (
              <span class={`plate ${theme}`} aria-hidden="true" inert>
                {picture}
              </span>
            )}
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
