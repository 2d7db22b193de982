const published = process.env.COYOTE_BASE_URL;

/** The playground runs from any path, but VitePress must be told the manual's. */
export const manualPath = `${published ? new URL(published).pathname.replace(/\/?$/, '/') : '/'}docs/`;
