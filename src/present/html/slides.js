// Shows one slide at a time. The address keeps the place, so that a reload does not lose it.
(() => {
  const slides = [...document.querySelectorAll("section")];
  let current = 0;

  /** @param {number} index */
  function show(index) {
    slides[current].classList.remove("current");
    current = Math.max(0, Math.min(slides.length - 1, index));
    slides[current].classList.add("current");
    slides[current].focus();
    history.replaceState(null, "", `#${slides[current].id}`);
  }

  /** @type {Record<string, number>} */
  const moves = {
    ArrowRight: 1,
    ArrowDown: 1,
    PageDown: 1,
    Enter: 1,
    " ": 1,
    ArrowLeft: -1,
    ArrowUp: -1,
    PageUp: -1,
    Home: -Infinity,
    End: Infinity,
  };
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "f") document.documentElement.requestFullscreen();
    if (!(event.key in moves)) return;
    event.preventDefault();
    show(current + moves[event.key]);
  });
  addEventListener("click", (event) => {
    show(current + (event.clientX < innerWidth / 4 ? -1 : 1));
  });
  const follow = () =>
    show(slides.findIndex((slide) => `#${slide.id}` === location.hash));
  addEventListener("hashchange", follow);
  document.body.classList.add("showing");
  follow();
})();
