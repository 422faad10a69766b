import "../board/dungeon/dungeon.css";
import "./box.css";
import "./pair.css";
import "./scenario.css";
import type { VNode } from "preact";
import type { BoxModule, BoxProps } from "../../../kit/box";
import { captionsOf, language } from "../../../kit/i18n/i18n";
import { setCatalog } from "../catalog";
import { RoomArt } from "../pieces/room";
import { Paints } from "../pieces/terrain";
import type { Catalog } from "../types";
import { pairsOf } from "./drawing";
import { ScenarioMap, type ScenarioProps } from "./map";
import { t } from "./messages";
import { PairEditor } from "./pair-editor";
import { ScenarioEditor } from "./scenario-editor";
import type { Inventory, RoomEntry } from "./types";

function Twins({ twins }: { twins: RoomEntry[] }): VNode {
  const { pair = 0, set = "" } = twins[0]?.room ?? {};
  return (
    <>
      {twins.map(({ room }) => (
        <RoomArt key={room.id} room={room} />
      ))}
      <span>
        <b>{t("pair", { pair })}</b> {set !== "mine" && (captionsOf(t)(`set.${set}`).title || set)}
      </span>
    </>
  );
}

function ScenarioCard({ sheet, inventory, children }: ScenarioProps): VNode {
  const { about, sides, target } = sheet;
  return (
    <article class="tw-scenario inlay tw-vault" aria-label={about.name[language.value]}>
      <h3>{about.name[language.value]}</h3>
      <p>
        <b>{t(about.house ? "ours" : "yours")}</b> · {t("facts", { players: sides.length, target })}
      </p>
      <ScenarioMap sheet={sheet} inventory={inventory} />
      <p>{about.note[language.value]}</p>
      {children}
    </article>
  );
}

function Overview({ inventory, open, paste, play }: BoxProps<Inventory>): VNode {
  const pairs = pairsOf(inventory.rooms.filter(({ file }) => file));
  const scenarios = inventory.scenarios.toSorted((a, b) => Number(a.about.house) - Number(b.about.house));
  const button = (label: string, onClick: () => void, look = "") => (
    <button type="button" class={`button ${look}`} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      <Paints />
      <section>
        <h2>{t("rooms")}</h2>
        <p class="note">{t("rooms.lead")}</p>
        {pairs.length > 0 && (
          <div class="tw-drawn inlay tw-vault">
            {pairs.map((twins) => (
              <button key={twins[0]?.room.pair} type="button" onClick={() => open(`pair.${twins[0]?.room.pair}`)}>
                <Twins twins={twins} />
              </button>
            ))}
          </div>
        )}
        <div class="buttons">
          {button(t("rooms.add"), () => open("pair.0"), "primary")}
          {button(t("rooms.paste"), paste)}
        </div>
      </section>
      <section>
        <h2>{t("scenarios")}</h2>
        <div class="buttons">{button(t("scenarios.add"), () => open("scenario."), "primary")}</div>
        <div class="tw-scenarios">
          {scenarios.map((sheet) => {
            const { id, house } = sheet.about;
            return (
              <ScenarioCard key={id} sheet={sheet} inventory={inventory}>
                <div class="buttons">
                  {button(t("play"), () => play({ scenario: id }), "primary")}
                  {!house && button(t("edit"), () => open(`scenario.${id}`))}
                  {button(t("copy"), () => open(`copy.${id}`))}
                </div>
              </ScenarioCard>
            );
          })}
        </div>
      </section>
    </>
  );
}

function Preview({ inventory, file }: { inventory: Inventory; file: string }): VNode {
  const sheet = inventory.scenarios.find((each) => each.file === file && !each.about.house);
  return (
    <section>
      <Paints />
      <h2 class="sr-only">{t(sheet ? "scenarios" : "rooms")}</h2>
      {sheet ? (
        <ScenarioCard sheet={sheet} inventory={inventory} />
      ) : (
        <div class="tw-drawn inlay tw-vault">
          {pairsOf(inventory.rooms.filter((entry) => entry.file === file)).map((twins) => (
            <div key={twins[0]?.room.pair}>
              <Twins twins={twins} />
            </div>
          ))}
        </div>
      )}
    </section>
  );
}

export const box: BoxModule<Inventory, Catalog> = {
  setCatalog,
  Overview,
  Preview,
  Editor({ part, ...props }) {
    const [sort, id = ""] = part.split(".");
    return sort === "pair" ? (
      <PairEditor pair={Number(id)} {...props} />
    ) : (
      <ScenarioEditor id={id} copy={sort === "copy"} {...props} />
    );
  },
};
