// web/build writes the bindings from web/engine.
export default function start(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function install(language: string, messages: string): void;
export function run(call: string, language: string, file?: Uint8Array): Uint8Array;
