import "./help.css";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { KING } from "../../../rules/cards.ts";
import { STANDARD_RULES, VARIANT_NAMES } from "../../../rules/variants.ts";
import { useApp } from "../../app/context.ts";
import { KEYS, LESSONS } from "../../app/routes.ts";
import { type PlainKey, t } from "../../text/catalogue.ts";
import { variantName } from "../../text/deals.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ICONS, Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { CardPicture } from "../../widgets/card-picture.tsx";
import { VariantRules } from "../../widgets/rules-choice.tsx";

const RULES = [
  ["home", ["2H*", ">", "3S", "AH", "2C", ""]],
  ["build", ["6H*", ">", "8D 7S"]],
  ["cell", ["2S 9C*", ">", "4D", "", ""]],
  ["column", ["3C TD*", ">", "", "8S 5H"]],
  ["run", ["8H* 7C* 6D*", ">", "9S"]],
  ["automatic", ["9D AS*", ">", "AS"]],
] as const;

/** The rules of FreeCell, each with a picture of a move. */
function PicturedRules(): JSX.Element {
  return (
    <ul class="pictured-rules">
      {RULES.map(([rule, piles]) => (
        <li key={rule}>
          <CardPicture piles={piles} label={t(`help.rule.${rule}.picture`)} />
          <h4>{t(`help.rule.${rule}.title`)}</h4>
          <p>{t(`help.rule.${rule}`)}</p>
        </li>
      ))}
    </ul>
  );
}

const RELATIVES = VARIANT_NAMES.filter((name) => name !== STANDARD_RULES.variant);
const EMPTY_CELLS = [0, 1, 2, 3, 4];
const EMPTY_COLUMNS = [0, 1, 2];
const QUESTIONS = ["winnable", "score", "undo", "hint", "loss", "kept"] as const;

function RoomTable(): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("help.room.cells")}</th>
          {EMPTY_CELLS.map((cells) => (
            <th key={cells} scope="col">
              {cells}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {EMPTY_COLUMNS.map((columns) => (
          <tr key={columns}>
            <th scope="row">{t("help.room.columns", { columns })}</th>
            {EMPTY_CELLS.map((cells) => (
              <td key={cells}>{Math.min(KING, (cells + 1) * 2 ** columns)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A message with a line for each point. */
function Points({ of }: { readonly of: PlainKey }): JSX.Element {
  return (
    <ul>
      {t(of)
        .split("\n")
        .map((point) => (
          <li key={point}>{point}</li>
        ))}
    </ul>
  );
}

interface TopicProps {
  readonly title: PlainKey;
  readonly icon: string;
  readonly children: ComponentChildren;
}

/** It opens when pressed, so that the page reads as a list of its topics. */
function Topic({ title, icon, children }: TopicProps): JSX.Element {
  return (
    <details class="help-topic">
      <summary>
        <Icon path={icon} />
        {t(title)}
        <Icon path={ICONS.down} />
      </summary>
      <div>{children}</div>
    </details>
  );
}

export function HelpScreen(): JSX.Element {
  const { game, router, platform } = useApp();
  const playing = RELATIVES.find((name) => name === game.peek()?.rules.variant);
  return (
    <Dialog title={t("command.help")} class="page prose">
      <div class="help-lead">
        <p>{t("help.goal")}</p>
        <Button class="primary" onClick={() => router.open(LESSONS.at({}))}>
          {t("help.lessons")}
        </Button>
      </div>
      {playing && (
        <>
          <h3>{t("family.help.playing", { name: variantName(playing) })}</h3>
          <VariantRules variant={playing} />
          <p class="note">{t("family.help.freecell")}</p>
        </>
      )}
      <h3>{t("help.rules.title")}</h3>
      <PicturedRules />
      <Topic title="help.room.title" icon={MORE_ICONS.levels}>
        <p>{t("help.room")}</p>
        <RoomTable />
      </Topic>
      <Topic title="help.controls.title" icon={MORE_ICONS.settings}>
        <Points of="help.controls" />
        {!platform.isTouchOnly.value && (
          <>
            <p>{t("help.keyboard")}</p>
            <Button class="small" onClick={() => router.open(KEYS.at({}))}>
              {t("command.keys")}
            </Button>
          </>
        )}
      </Topic>
      <Topic title="help.tips.title" icon={MORE_ICONS.star}>
        <Points of="help.tips" />
      </Topic>
      <Topic title="help.coach.title" icon={ICONS.hint}>
        <Points of="help.coach" />
      </Topic>
      <Topic title="help.numbers.title" icon={MORE_ICONS.number}>
        <p>{t("help.numbers")}</p>
      </Topic>
      <Topic title="daily.title" icon={ICONS.calendar}>
        <p>{t("help.daily")}</p>
      </Topic>
      <Topic title="family.help.title" icon={MORE_ICONS.unfinished}>
        <p>{t("family.help")}</p>
        {RELATIVES.map((variant) => (
          <Fragment key={variant}>
            <h4>{variantName(variant)}</h4>
            <VariantRules variant={variant} />
          </Fragment>
        ))}
      </Topic>
      <Topic title="help.questions.title" icon={MORE_ICONS.help}>
        <dl>
          {QUESTIONS.map((topic) => (
            <Fragment key={topic}>
              <dt>{t(`help.question.${topic}`)}</dt>
              <dd>{t(`help.answer.${topic}`)}</dd>
            </Fragment>
          ))}
        </dl>
      </Topic>
      <Topic title="help.history.title" icon={ICONS.restart}>
        <p>{t("help.history")}</p>
      </Topic>
      <p class="note">{t("help.credits")}</p>
    </Dialog>
  );
}
