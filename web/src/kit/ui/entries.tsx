import "./entries.css";
import type { ComponentChildren, VNode } from "preact";
import { language } from "../i18n/i18n";
import { t } from "../pad/messages";
import type { Group } from "../reference";
import { Icon, icons } from "./icon";

/** Components, each with its picture and all that it does. */
export function Entries({ group: { title, shape, entries }, theme = "" }: { group: Group; theme?: string }): VNode {
  const other = language.value === "en" ? "fr" : "en";
  return (
    <section class={`entries entries-${shape}`} aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {entries.map(({ id, name, notes, art, house }) => (
          <li key={id}>
            <span class={`plate ${theme}`} aria-hidden="true">
              {art}
            </span>
            <div>
              <b>{name[language.value]}</b> {name[other] !== name[language.value] && <i lang={other}>{name[other]}</i>}{" "}
              {house && <small class="house-mark">{t("house")}</small>}
              <p>{notes.join(" ")}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A piece of a picture, at a width in ems. */
export function Sized({ width, height, children }: { width: number; height?: number; children: ComponentChildren }): VNode {
  return (
    <span class="sized" style={{ width: `${width}em`, height: height && `${height}em` }}>
      {children}
    </span>
  );
}

/** Says, in a picture, that one thing leads to another. */
export const Then = (): VNode => <Icon path={icons.next} class="then" />;
