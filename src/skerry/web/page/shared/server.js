// Asking the server.

export class Refusal extends Error {
  /** `status` is 0 when the server cannot be reached. */
  constructor(message, status, line = null) {
    super(message);
    Object.assign(this, { status, line });
  }
}

/** The response itself, for what is not JSON. Aborting `signal` stops the search behind it. */
export async function request(path, body = {}, { signal } = {}) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal });
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new Refusal("The server does not answer. Is “skerry serve” still running?", 0);
  }
  if (response.ok) return response;
  const said = await response.json().catch(() => ({}));
  throw new Refusal(said.error ?? `The server answered ${response.status}.`, response.status, said.line);
}

export async function ask(path, body, options) {
  return (await request(path, body, options)).json();
}

/** A file's bytes as the routes take them, so that the server can tell its encoding. */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be read.`, 400));
    // One byte past any limit is enough to be refused for it.
    reader.readAsDataURL(file.slice(0, 2_000_000));
  });
}
