import type { VNode } from "preact";

/** A game's rules in brief: each section's title, then its points. */
export function HelpSections({ sections }: { sections: [title: string, points: string[]][] }): VNode {
  return (
    <>
      {sections.map(([title, points]) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul>
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
