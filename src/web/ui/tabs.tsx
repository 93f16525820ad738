import "./tabs.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface TabsProps<Name extends string> {
  readonly names: readonly Name[];
  readonly labelOf: (name: Name) => string;
  readonly chosen: Name;
  readonly onChoose: (name: Name) => void;
  readonly children: ComponentChildren;
}

const focusTab = (name: string): void => document.getElementById(`tab-${name}`)?.focus();

/** Tabs over one panel. They take the focus when they appear, and the arrow keys move it. */
export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  const { names, labelOf, chosen, onChoose, children } = props;
  useLayoutEffect(() => focusTab(chosen), [chosen]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = names.indexOf(chosen);
    const [back, on] = [at - 1, (at + 1) % names.length];
    const [left, right] = document.dir === "rtl" ? [on, back] : [back, on];
    const index = { ArrowLeft: left, ArrowRight: right, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    onChoose(names.at(index) as Name);
  };
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === chosen}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {labelOf(name)}
          </button>
        ))}
      </div>
      <div key={chosen} class="tab-panel" role="tabpanel" aria-labelledby={`tab-${chosen}`}>
        {children}
      </div>
    </>
  );
}
