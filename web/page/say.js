// The page's sentences. They are kept in messages/*/page.ftl.
import messages from "./messages.js";

/** The tags of the languages that the page has. */
export const LANGUAGES = Object.keys(messages);

/**
 * A message with its values, in English where the language lacks it.
 * @param {string} id Without `page-`. @param {Record<string, string | number>} values
 */
export function say(id, values = {}, language = "en") {
  const text = messages[language]?.[id] ?? messages.en[id];
  return text.replaceAll(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
