// The build names the files of each later entry in the page's head: see scripts/later-entries.ts.

const MARK = "later-entries";
const listIn = (page: Document): string | undefined =>
  page.querySelector<HTMLMetaElement>(`meta[name="${MARK}"]`)?.content;

/** Whether a host has answered with this game's own page. */
export const isOwnPage = (html: string): boolean => html.includes(`name="${MARK}"`);

function addStyles(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`${href} could not be fetched.`));
    };
    document.head.append(link);
  });
}

/** A new release takes the last one's files away. Only a reload finds its own, and loses nothing. */
export async function reloadIfReplaced(cause: unknown): Promise<never> {
  const html = await (await fetch(location.pathname, { cache: "no-cache" })).text();
  const latest = listIn(new DOMParser().parseFromString(html, "text/html"));
  if (latest && latest !== listIn(document)) location.reload();
  throw cause;
}

/** One try at an entry's script and styles. */
export async function importEntry<Module>(name: string, query: string): Promise<Module> {
  const files: string[] = JSON.parse(listIn(document) as string)[name];
  const [script, ...styles] = files.map((file) => new URL(file + query, document.baseURI).href);
  const loading = [import(/* @vite-ignore */ script as string), ...styles.map(addStyles)];
  return (await Promise.all(loading).catch(reloadIfReplaced))[0];
}
