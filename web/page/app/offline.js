// Starts the service worker, which keeps the page for use offline, and offers each new build.
import { button } from "./components/controls.js";
import { notify } from "./dom.js";
import { word } from "./words.js";

export async function keepForOffline() {
  // There is none on plain HTTP, and the page works without it.
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const wasServed = Boolean(workers.controller);
  let isServed = wasServed;
  // A page of the old build must not go on to fetch screens of the new one.
  workers.addEventListener("controllerchange", () => (isServed ? location.reload() : (isServed = true)));
  const offer = () => {
    if (!registration.waiting || !workers.controller) return;
    const takeOver = () => registration.waiting?.postMessage({ takeOver: true }, []);
    notify("update", word("update-ready"), button("update-now", takeOver));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // On a first visit, some files were fetched before there was a worker to keep them.
  const { active } = await workers.ready;
  const tell = (/** @type {PerformanceObserverEntryList} */ fetched) =>
    active?.postMessage({ used: fetched.getEntries().map(({ name }) => name) }, []);
  if (!wasServed) new PerformanceObserver(tell).observe({ type: "resource", buffered: true });
}
