// web/build writes messages.js from messages/*/page.ftl: for each language, each message by its id.
declare const messages: Record<string, Record<string, string>>;
export default messages;
/** Where the engine's messages are, in each language but English. */
export const translations: Record<string, URL>;
