import { exactly, openEditor, showTab, stroke } from '../e2e/editor.ts';
import { test } from './camera.ts';

test('map editor', async ({ page, open, shoot }) => {
  await open();
  await openEditor(page);
  await exactly(page, 'Millrace').click();
  await page.getByRole('grid').waitFor();
  await stroke(page, [2, 2], [2, 3]);
  await shoot('editor-map');
  await stroke(page, [3, 4], [3, 7]);
  await showTab(page, 'Wave');
  await shoot('editor-wave');
  await showTab(page, 'Squad');
  await shoot('editor-squad');
  await exactly(page, 'Back').click();
  await shoot('editor-list');
});
