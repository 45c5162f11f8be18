// Where a puzzle on the server's shelf is played or edited.

export const playAddress = (id) => `/play?puzzle=${encodeURIComponent(id)}`;
export const deskAddress = (id) => `/desk?puzzle=${encodeURIComponent(id)}`;
