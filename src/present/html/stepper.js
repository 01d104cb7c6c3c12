// Shows one section at a time. In "try first" mode a step's answer waits until it is asked for.
(() => {
  const SWIPE_PIXELS = 60;
  const sections = [...document.querySelectorAll("section")];
  /** @param {string} id */
  const control = (id) =>
    /** @type {HTMLInputElement} */ (document.getElementById(id));
  const [back, next, place, tryFirst] = ["back", "next", "place", "try"].map(
    control,
  );
  let current = 0;

  const isAsking = () => sections[current].classList.contains("asking");

  /** @param {number} index @param {boolean} ask */
  function show(index, ask) {
    sections[current].classList.remove("current", "asking");
    current = Math.max(0, Math.min(sections.length - 1, index));
    const section = sections[current];
    section.classList.add("current");
    section.classList.toggle(
      "asking",
      ask && section.querySelector(".question") !== null,
    );
    const heading = section.querySelector("h2")?.textContent ?? "";
    place.value = String(current);
    place.setAttribute("aria-valuetext", heading);
    back.setAttribute("aria-disabled", String(current === 0));
    next.setAttribute("aria-disabled", String(current === sections.length - 1));
    const words = /** @type {HTMLElement} */ (section.querySelector(".words"));
    control("spoken").textContent = `${heading}. ${words.innerText}`;
  }

  const forwards = () =>
    isAsking() ? show(current, false) : show(current + 1, tryFirst.checked);
  const backwards = () => show(current - 1, false);

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowRight: forwards,
    ArrowLeft: backwards,
    Home: () => show(0, false),
    End: () => show(sections.length - 1, false),
  };
  document.addEventListener("keydown", (event) => {
    if (
      event.key in keys &&
      event.target !== place &&
      !(event.altKey || event.ctrlKey || event.metaKey)
    ) {
      event.preventDefault();
      keys[event.key]();
    }
  });

  /** @type {Touch | undefined} */
  let touched;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.addEventListener(
    "touchstart",
    (event) =>
      (touched = event.touches.length === 1 ? event.touches[0] : undefined),
    { passive: true },
  );
  main.addEventListener("touchend", (event) => {
    if (!touched) return;
    const across = event.changedTouches[0].clientX - touched.clientX;
    const down = event.changedTouches[0].clientY - touched.clientY;
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down)))
      (across < 0 ? forwards : backwards)();
  });

  for (const button of document.querySelectorAll(".reveal")) {
    button.addEventListener("click", () => {
      forwards();
      next.focus();
    });
  }
  next.addEventListener("click", forwards);
  back.addEventListener("click", backwards);
  place.addEventListener("input", () =>
    show(Number(place.value), tryFirst.checked),
  );
  tryFirst.addEventListener("change", () => show(current, tryFirst.checked));
  control("print").addEventListener("click", () => window.print());

  place.max = String(sections.length - 1);
  document.body.classList.add("stepping");
  document.querySelector("nav")?.removeAttribute("hidden");
  show(0, false);
})();
