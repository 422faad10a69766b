import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { CardPicker, PadSection, ScoreDetails } from "../../../kit/pad/controls";
import { areIn, type EditorProps, type Pad } from "../../../kit/pad/tools";
import { isRecord } from "../../../kit/stored";
import { Choice, Switch } from "../../../kit/ui/choice";
import { Stepper } from "../../../kit/ui/stepper";
import { ROWS, SLOTS } from "../board/pyramid";
import { catalog, locationName, opponentCard, opponentName } from "../catalog";
import { t as board } from "../messages/board";
import { t as cardText } from "../messages/card";
import { t } from "../messages/tool";
import { locationEffect } from "../pieces/card-text";
import { ChamberArt } from "../pieces/chamber-art";
import { LocationCard, LocationChip } from "../pieces/location-card";
import { LordChip } from "../pieces/lord-card";
import { LEGEND, type Lord, type PadDetail } from "../types";
import { blankHand, type Hand } from "./hand";
import { Palette } from "./palette";

const THEME = "conspiracy sea";
const PLAYER = "player";

function Editor({ hand, side, hands, detail, change }: EditorProps<Hand, PadDetail>): VNode {
  const [changing, setChanging] = useState<number>();
  const { lords, opponent } = hand;
  // In a full chamber this is past the last slot, so that one tap too many replaces nothing.
  const slot = changing && changing <= lords.length ? changing : lords.length + 1;
  const setLords = (changed: Lord[]) => {
    change({ lords: changed });
    setChanging(undefined);
  };
  const others = hands.filter((other) => other !== hand);
  return (
    <>
      {side === LEGEND && hands.length === 2 && (
        <Choice
          caption={{ title: t("who") }}
          values={[PLAYER, ...catalog.opponents.map(({ id }) => id)] as const}
          value={opponent ?? PLAYER}
          text={(id) => ({ title: id === PLAYER ? t("who.player") : opponentName(id) })}
          onChange={(id) => change({ opponent: id === PLAYER ? undefined : id })}
        />
      )}
      <PadSection title={t("chamber")} note={t(slot > SLOTS ? "chamber.full" : "chamber.note")}>
        <div class="chamber-entry">
          <div>
            <ChamberArt
              slots={lords.map((lord) => ({ lord }))}
              coalition={detail?.coalition}
              chosen={slot}
              onPick={setChanging}
            />
            {slot <= lords.length && (
              <button type="button" class="button" onClick={() => setLords(lords.toSpliced(slot - 1, 1))}>
                {t("slot.remove")}
              </button>
            )}
          </div>
          <Palette
            inSight={[...others.flatMap((other) => other.lords), ...lords.toSpliced(slot - 1, 1)]}
            onPick={slot > SLOTS ? undefined : (lord) => setLords(lords.toSpliced(slot - 1, 1, lord))}
          />
        </div>
      </PadSection>
      {opponent ? (
        <PadSection title={board("locations")}>
          <Stepper label={t("face-down")} value={hand.faceDown} most={SLOTS} onChange={(faceDown) => change({ faceDown })} />
        </PadSection>
      ) : (
        <CardPicker
          title={board("locations")}
          theme={THEME}
          shape="location-picks"
          cards={catalog.locations.map(({ id, name }) => ({
            id,
            name: locationName(id),
            names: [name.en, name.fr],
            notes: [locationEffect(id, "long")],
            art: <LocationCard location={id} worth={detail?.locations.find(({ location }) => location === id)?.worth} />,
          }))}
          held={hand.locations}
          taken={others.flatMap((other) => (other.opponent ? [] : other.locations))}
          onChange={(locations) => change({ locations })}
        />
      )}
      {detail?.pearls_tied && (
        <Switch
          caption={{ title: t("master.holds"), note: t("master.holds.note") }}
          on={hand.master}
          onChange={(master) => change({ master }, { master: false })}
        />
      )}
    </>
  );
}

function write({ lords, locations, master, opponent, faceDown }: Hand): string {
  const rest = [...lords];
  return [
    ...ROWS.map((length) => rest.splice(0, length).join(" ")),
    opponent ? `opponent: ${opponent}\nlocations: ${faceDown}` : `locations: ${locations.join(", ")}`,
    `pearl master: ${master ? "yes" : "no"}`,
  ].join("\n");
}

function explain(part: string, { lords, opponent, faceDown }: Hand, detail: PadDetail): ComponentChildren {
  const chips = (shown: Lord[]) => shown.map((lord, i) => <LordChip key={i} lord={lord} />);
  switch (part) {
    case "lords":
      return detail.best.length > 0 ? [t("why.best"), " ", chips(detail.best)] : <ScoreDetails items={[]} />;
    case "locations":
      if (opponent) return t("why.face-down", { n: faceDown });
      return (
        <ScoreDetails
          items={detail.locations.map(({ location, worth }) => [<LocationChip key={location} location={location} />, worth])}
        />
      );
    case "coalition":
      return [board("part.coalition.note"), " ", chips(detail.coalition.flatMap((slot) => lords[slot - 1] ?? []))];
    case "pearl_master":
      return t("why.master", { pearls: board("pearls", { n: detail.pearls }), held: detail.pearl_master });
    default:
      return cardText(`bonus.${opponent ? opponentCard(opponent).bonus : "none"}`);
  }
}

const isSolo = (hands: Hand[]) => hands.some(({ opponent }) => opponent);

export const pad: Pad<Hand, PadDetail> = {
  theme: THEME,
  mostSides: 4,
  fresh: blankHand,
  isHand: (value): value is Hand =>
    isRecord(value) &&
    areIn(catalog.lords, value.lords) &&
    areIn(catalog.locations, value.locations) &&
    areIn(catalog.opponents, value.opponent ? [value.opponent] : []) &&
    typeof value.faceDown === "number",
  write,
  nameOf: ({ opponent }) => opponent && opponentName(opponent),
  Editor,
  partTitle: (part, hands) => {
    const key = `part.${part}`;
    return board.has(key) && (part !== "opponent_bonus" || isSolo(hands)) ? board(key) : undefined;
  },
  explain,
  tie: (shared, hands) => board(isSolo(hands) ? "tie.solo" : shared ? "tie.shared" : "tie.pearls"),
  missing: (details) =>
    t(
      details.some((side) => side.pearls_tied) && !details.some((side) => side.pearl_master) ? "missing.master" : "missing.lords",
    ),
};
