import envPaths from 'env-paths';

/** One folder for the app and the command line, so that a run begun in a browser goes on in the window. */
export const DATA_DIR = envPaths('last-plateau', { suffix: '' }).data;
