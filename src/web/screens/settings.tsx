import "./screens.css";
import type { JSX } from "preact";
import type { Settings } from "../../game/settings.ts";
import { capitalised } from "../../game/speech.ts";
import { Choice } from "../shell/choice.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { changeSettings, settings } from "../state/settings.ts";

type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const SWITCHES: readonly (readonly [Switch, label: string, note: string])[] = [
  ["fourColours", "Four-colour deck", "Orange diamonds and navy clubs"],
  ["largePrint", "Large print", "Bigger ranks, suits and text"],
  ["leftHanded", "Left-handed layout", "Cells and foundations swap sides"],
  ["tapToSelect", "Tap the card, then the place", "In place of one tap to the best place"],
  ["markNext", "Mark the next cards for home", "Tints the card that each suit needs"],
  [
    "deadEndSign",
    "Show dead ends",
    "A sign of whether you can still win. Meeting one counts as a hint",
  ],
  ["hideClock", "Hide the clock", "Your time still shows when you win"],
  ["sounds", "Sounds", "A quiet note for each move"],
  ["letterKeys", "Single-letter keys", "Shortcuts and typed moves"],
];

const THEMES = (["felt", "ocean", "night", "linen"] as const).map(
  (theme) =>
    [
      theme,
      <>
        <span class="swatch" data-theme={theme} />
        {capitalised(theme)}
      </>,
    ] as const,
);
const SPEEDS = (["off", "fast", "normal", "slow"] as const).map(
  (speed) => [speed, capitalised(speed)] as const,
);

export default function SettingsScreen(): JSX.Element {
  const now = settings.value;
  return (
    <Dialog title="Settings">
      <Choice
        legend="Table"
        options={THEMES}
        value={now.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        legend="Animation"
        options={SPEEDS}
        value={now.speed}
        onChange={(speed) => changeSettings({ speed })}
      />
      {SWITCHES.map(([name, label, note]) => (
        <label key={name} class="switch">
          <span>
            {label} <span class="note">{note}</span>
          </span>
          <input
            type="checkbox"
            checked={now[name]}
            onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.checked })}
          />
        </label>
      ))}
    </Dialog>
  );
}
