import { effect, signal } from "@preact/signals";
import { Download } from "./download.ts";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Resolves once the service worker has every file, and rejects if it fails to fetch one. */
async function install(
  container: ServiceWorkerContainer,
): Promise<ServiceWorkerRegistration | null> {
  // A browser may be set to allow none.
  const registration = (await container.register("sw.js").catch(unlessForbidden)) ?? null;
  const worker = registration?.active ? undefined : registration?.installing;
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (worker?.state === "redundant") throw new Error("The service worker was not installed.");
  return registration;
}

function unlessForbidden(error: Error): undefined {
  if (error instanceof TypeError) throw error;
}

/** Keeps the page for use offline, and moves to a new release once `isBusy`, read as a signal, allows. */
export async function keepUpToDate(isBusy: () => boolean): Promise<void> {
  // Plain HTTP has none.
  const container: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const registration = container && (await new Download(() => install(container)).eventually());
  if (!registration) return;
  // A check fails whenever the device is offline, and the next one makes up for it.
  setInterval(() => registration.update().catch(console.warn), CHECK_EVERY_MS);

  const release = signal<"same" | "waiting" | "active">("same");
  const lookForRelease = (): void => {
    if (!registration.waiting || !registration.active || release.peek() !== "same") return;
    release.value = "waiting";
    // Another tab may be the one that lets the new release in.
    container.addEventListener("controllerchange", () => {
      release.value = "active";
    });
  };
  const followInstalling = (): void =>
    registration.installing?.addEventListener("statechange", lookForRelease);
  registration.addEventListener("updatefound", followInstalling);
  followInstalling();
  lookForRelease();
  effect(() => {
    if (release.value === "same" || isBusy()) return;
    if (release.value === "active") location.reload();
    else registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  });
}
