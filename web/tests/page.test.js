// The web page. Its tests share one process, and so one start of the browser.
await import("./site.js");
for (const part of [
  "playing",
  "work",
  "help",
  "children",
  "learning",
  "photos",
  "editor",
  "screens",
  "languages",
  "offline",
  "api",
  "package",
]) {
  await import(`./page/${part}.js`);
}
