// Asking the server.

export class Refusal extends Error {
  /** `status` is 0 when the server cannot be reached. */
  constructor(message, status, line = null) {
    super(message);
    Object.assign(this, { status, line });
  }
}

/** Aborting `signal` stops the search behind it. */
export async function ask(path, body = {}, { signal } = {}) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal });
    // The server may also go away halfway through its answer.
    if (response.ok) return await response.json();
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new Refusal("The server does not answer. Is “skerry serve” still running?", 0);
  }
  const said = await response.json().catch(() => ({}));
  throw new Refusal(said.error ?? `The server answered ${response.status}.`, response.status, said.line);
}
