// "How to play" as a plain page in each language, for search engines and for readers without scripts.
import escapeHtml from "escape-html";
import type { Plugin } from "vite";
import { isRightToLeft, LANGUAGES } from "../src/web/text/languages.ts";
import { type Catalogue, readCatalogue } from "./catalogue.ts";

const STYLE = `body{max-width:42rem;margin:auto;padding:1rem 1.25rem 3rem;background:#fdfbf6;color:#1f2723;font:1.1rem/1.55 system-ui,sans-serif}
h1,h2{font-family:Rockwell,Georgia,serif;line-height:1.2}h2{margin-top:2rem}h3{margin-bottom:0;font-size:1em}h3+p{margin-top:0}
a{color:#146346}nav a{display:inline-block;padding:.4rem;font-size:.9rem}
.play{display:inline-block;border-radius:.75rem;padding:.6rem 1.4rem;background:#146346;color:#fff;font-weight:600;text-decoration:none}`;

function guidePage(language: string, catalogue: Catalogue): string {
  const text = (key: string): string => {
    if (catalogue[key] === undefined) throw new Error(`The catalogue has no "${key}".`);
    return escapeHtml(catalogue[key]);
  };
  /** The names that follow a key's start, in the catalogue's order. */
  const under = (start: string): string[] =>
    Object.keys(catalogue).flatMap((key) => new RegExp(`^${start}\\.(\\w+)$`).exec(key)?.[1] ?? []);
  const heading = (key: string): string => `<h2>${text(key)}</h2>`;
  const paragraph = (key: string): string => `<p>${text(key)}</p>`;
  const points = (key: string): string => `<ul><li>${text(key).split("\n").join("<li>")}</ul>`;
  const entry = (title: string, key: string): string => `<h3>${text(title)}</h3>${paragraph(key)}`;
  const others = Object.entries(LANGUAGES);
  const title = `${text("app.name")}: ${text("command.help")}`;

  return `<!doctype html>
<html lang="${language}" dir="${isRightToLeft(language) ? "rtl" : "ltr"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${text("help.goal")}">
<link rel="icon" href="../icon.svg" type="image/svg+xml">
${others.map(([tag]) => `<link rel="alternate" hreflang="${tag}" href="${tag}.html">`).join("\n")}
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
${paragraph("help.goal")}
<p><a class="play" href="../?lang=${language}">${text("choose.play")}</a></p>
${[
  heading("help.rules.title"),
  ...under("help.rule").map((rule) => entry(`help.rule.${rule}.title`, `help.rule.${rule}`)),
  heading("help.room.title") + paragraph("help.room"),
  heading("help.controls.title") + points("help.controls"),
  heading("help.tips.title") + points("help.tips"),
  heading("help.questions.title"),
  ...under("help.question").map((topic) => entry(`help.question.${topic}`, `help.answer.${topic}`)),
  heading("help.history.title") + paragraph("help.history"),
].join("\n")}
</main>
<nav>${others.map(([tag, name]) => `<a lang="${tag}" href="${tag}.html">${name}</a>`).join(" ")}</nav>
</html>
`;
}

export function guidePages(): Plugin {
  return {
    name: "guide-pages",
    generateBundle() {
      for (const language of Object.keys(LANGUAGES)) {
        const source = guidePage(language, { ...readCatalogue("en"), ...readCatalogue(language) });
        this.emitFile({ type: "asset", fileName: `how-to-play/${language}.html`, source });
      }
    },
  };
}
