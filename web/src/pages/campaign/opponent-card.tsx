import type { VNode } from "preact";
import { signed } from "../../kit/board/cards";
import type { AutomaCard, GameEntry } from "../../kit/game";
import { Icon, icons } from "../../kit/ui/icon";
import { botLevels, type Count, type Opponent, requestAgainst } from "../../table/campaign/opponents";
import { StartButton } from "../../table/start-button";
import { t } from "./messages";

const botEmblems = { easy: gameIcon("monkey"), normal: gameIcon("vintage-robot"), expert: gameIcon("robot-golem") };

/** Presents a level of bot as a game presents an automa. */
export function botCard(id: string): AutomaCard {
  const level = botLevels.find((known) => known === id) ?? "normal";
  return {
    portrait: (
      <span class={`bot-portrait bot-${level}`}>
        <Icon path={botEmblems[level]} />
      </span>
    ),
    difficulty: botLevels.indexOf(level) + 1,
    powers: [t(`bot.${level}`)],
  };
}

const bestKindOfWin = ({ first_unaided, known, assisted }: Count) =>
  first_unaided ? "unaided" : known > 0 ? "known" : assisted > 0 ? "assisted" : undefined;

interface OpponentCardProps {
  game: GameEntry;
  opponent: Opponent;
  card: AutomaCard;
  isNext: boolean;
}

export function OpponentCard({ game, opponent: { id, name, count }, card, isNext }: OpponentCardProps): VNode {
  const { won, played, record, assisted, known } = count;
  const beaten = bestKindOfWin(count);
  return (
    <li class="campaign-card paper">
      <div class="campaign-portrait">
        {card.portrait}
        {beaten && (
          <b class={`campaign-seal campaign-seal-${beaten}`}>
            <Icon path={beaten === "unaided" ? icons.crown : icons.check} /> {t(`beaten.${beaten}`)}
          </b>
        )}
      </div>
      <header>
        <h2>{name}</h2>
        <p class="note">
          {[1, 2, 3].map((n) => (
            <span key={n} class={n <= card.difficulty ? "campaign-pip campaign-pip-on" : "campaign-pip"} />
          ))}{" "}
          {t("difficulty", { n: String(card.difficulty) })}
        </p>
      </header>
      <p class="campaign-powers">
        {card.powers.map((power) => (
          <span key={power}>{power} </span>
        ))}
      </p>
      <dl>
        <dt>{t("wins")}</dt>
        <dd>{won}</dd>
        <dt>{t("losses")}</dt>
        <dd>{played - won}</dd>
        <dt>{t("margin")}</dt>
        <dd>
          {record ? (
            <a href={`/t/${record.table}`} aria-label={t("margin.open", { margin: signed(record.margin) })}>
              {signed(record.margin)}
            </a>
          ) : (
            "–"
          )}
        </dd>
      </dl>
      <p class="note campaign-help">
        {assisted > 0 && t("assisted", { n: assisted })} {known > 0 && t("known", { n: known })}
      </p>
      <StartButton request={requestAgainst(game, id)} label={t("play.against", { name })} class={isNext ? "primary" : ""}>
        {t("play")}
      </StartButton>
    </li>
  );
}
