/** Whether this is the compact view for an iframe. */
export const embedded = new URLSearchParams(location.search).has("embed");
