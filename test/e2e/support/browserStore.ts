/** The data of a document that a guest's page has stored, or undefined. The page must have loaded. */
export function inBrowser(page, name) {
  return page.evaluate(async (key) => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('last-plateau'));
    const text = await resultOf(database.transaction('documents').objectStore('documents').get(key));
    database.close();
    return text && JSON.parse(text).data;
  }, name);
}
