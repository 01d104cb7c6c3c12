// How a browser starts a worker and reads a file. The npm package has a twin of this for Node.

export const startWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

/** @param {URL} address */
export const fetchFile = (address) => fetch(address);
