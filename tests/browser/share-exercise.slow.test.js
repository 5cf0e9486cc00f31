// The dialog that makes an exercise, and what a student gets from its link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { host, open, visit } from '../support/browser.js';
import { isVisible, previewOf, says, take, textOf } from '../support/embed.js';
import { appearing, eventually, openDialog, Widget } from '../support/widget.js';

/** A teacher chooses N and a task. */
async function dialogFor(n, task) {
  const widget = await open('n=7&view=batch&batch=5');
  await openDialog(widget.page, '#make-exercise');
  await new Widget(widget.page, '#exercise-n divisor-game').type('input', n);
  await widget.page.click(`#tasks [value="${task}"]`);
  return widget;
}

/** A student opens the copied link, which gives nothing away and has no other N or view. */
async function exercise(n, task) {
  const { page } = await dialogFor(n, task);
  await page.click('#copy-exercise');
  await appearing(page, '#exercise-status::-p-text(Copied)');
  const student = await visit(
    await new Widget(page, '#exercise-n divisor-game').clipboard('input'),
  );
  for (const part of ['input', 'tab', '[data-winner]'])
    assert.deepEqual(await student.all(part), []);
  for (const button of ['#make-exercise', '#embed', '#lesson'])
    assert.equal(await isVisible(student, button), false);
  await student.run((widget) =>
    widget.addEventListener('divisor-game-answer', ({ detail }) =>
      Object.assign(window, { detail }),
    ),
  );
  return student;
}

async function assertAnswered({ page }, detail) {
  assert.deepEqual(await page.evaluate(() => window.detail), { ...detail, helped: false });
}

test('who wins?', async () => {
  const student = await exercise('10^2', 'winner');
  await student.click('[part~="guess"][data-player="2"]');
  await assertAnswered(student, { task: 'winner', n: '100', given: '2', correct: false });
});

test('find a winning move', async () => {
  const student = await exercise('18', 'move');
  await student.saysOnly('play.task', {}, '#turn');
  await student.set({ players: 'Ada, Bo' });
  await student.saysOnly('play.task', {}, '#turn');
  await student.set({ players: null });
  await student.click('[data-subtract="9"]');
  await student.says('play.move', { from: 18, subtract: 9, to: 9 }, 'caption');
  await student.says('step.winning', {}, 'caption');
  await assertAnswered(student, { task: 'move', n: '18', given: '9', correct: true });
});

test('a move that wins more slowly is right too', async () => {
  const student = await exercise('18', 'move');
  await student.click('[data-subtract="3"]');
  await student.says('play.move', { from: 18, subtract: 3, to: 15 }, 'caption');
  await student.says('step.winning', {}, 'caption');
  await assertAnswered(student, { task: 'move', n: '18', given: '3', correct: true });
});

test('where no move wins, the solver moves first, so that there is one to find', async () => {
  const student = await exercise('7', 'move');
  await student.click('[data-subtract="1"]');
  await assertAnswered(student, { task: 'move', n: '6', given: '1', correct: true });
});

test('fill the table yourself', async () => {
  const student = await exercise('6', 'cell');
  await student.click('[part~="mark"][data-wins="false"]');
  await assertAnswered(student, { task: 'cell', n: '1', given: 'false', correct: true });
});

test('an N that is refused gives no link', async () => {
  const { page } = await dialogFor('12x', 'winner');
  await eventually(async () =>
    assert.equal(await (await page.$('#copy-exercise')).isVisible(), false),
  );
});

test('an exercise can be embedded', async () => {
  const { page } = await dialogFor('9', 'winner');
  await page.click('#embed-exercise');
  const student = await host(await page.$eval('#snippet', (pre) => pre.textContent), { head: '' });
  await student.click('guess');
  await student.winnerIs(2);
});

for (const [task, answer] of [
  ['move', '[data-subtract="1"]'],
  ['cell', '[part~="mark"][data-wins="false"]'],
]) {
  test(`a "${task}" exercise goes out fresh, though the teacher has tried it`, async () => {
    const teacher = await dialogFor('8', task);
    await teacher.page.click('#embed-exercise');
    const preview = previewOf(teacher);
    await preview.find(answer);
    const fresh = await preview.text('caption');
    await preview.click(answer);
    await eventually(async () => assert.notEqual(await preview.text('caption'), fresh));
    assert.doesNotMatch(await textOf(teacher, '#snippet'), /moves|step/);
    assert.doesNotMatch(await take(teacher, 'frame'), /moves|step/);
    await teacher.page.click('#pieces [value="verdict"], #pieces [value="proof"]');
    await teacher.page.click('#ways [value="script"]');
    const student = await host(await textOf(teacher, '#snippet'), { head: '' });
    assert.equal(await student.text('caption'), fresh);
  });
}

test('what the teacher has tried stays out when a tick frees N', async () => {
  const teacher = await dialogFor('8', 'move');
  await teacher.page.click('#embed-exercise');
  await previewOf(teacher).click('[data-subtract="1"]');
  await teacher.page.click('#pieces [value="input"]');
  assert.doesNotMatch(await textOf(teacher, '#snippet'), /moves/);
});

test('a game that becomes an exercise goes out fresh, but a figure of it keeps its moves', async () => {
  const author = await open('n=8&view=play&moves=1+1');
  await openDialog(author.page, '#embed');
  await author.page.click('#pieces [value="input"]');
  assert.ok(await isVisible(author, '#goes-fresh'));
  assert.doesNotMatch(await textOf(author, '#snippet'), /moves/);
  await author.page.click('#pieces [value="controls"]');
  assert.match(await textOf(author, '#snippet'), / moves="1 1"/);
});

test('an image has the moves that were just tried, and a kept tab hides none', async () => {
  const author = await open('n=12&view=play&moves=3+1');
  await openDialog(author.page, '#embed');
  for (const tick of ['#keep-tabs', '#pieces [value="input"]']) await author.page.click(tick);
  await previewOf(author).tab('single');
  assert.doesNotMatch(await textOf(author, '#snippet'), /moves/);
  await previewOf(author).tab('play');
  await previewOf(author).click('[data-subtract="4"]');
  assert.match(await take(author, 'image'), /moves=4%201/);
});

test('a table that stops being an exercise goes out as its preview shows it', async () => {
  const author = await open('n=8&view=table&step=5');
  await openDialog(author.page, '#embed');
  for (let clicks = 0; clicks < 2; clicks++) await previewOf(author).click('[type="checkbox"]');
  const step = await previewOf(author).run(({ step }) => step);
  assert.equal(Number((await textOf(author, '#snippet')).match(/step="(\d+)"/)?.[1] ?? 0), step);
});

test('an exercise goes out with the N that is typed in its preview', async () => {
  const teacher = await dialogFor('8', 'winner');
  await teacher.page.click('#embed-exercise');
  await teacher.page.click('#pieces [value="input"]');
  await previewOf(teacher).type('input', '15');
  assert.match(await textOf(teacher, '#snippet'), / n="15"/);
});

test('a figure opens on the tab of its preview, also if that is an exercise', async () => {
  const author = await open('n=8&view=trace');
  await openDialog(author.page, '#embed');
  await author.page.click('#keep-tabs');
  await author.page.click('#pieces [value="input"]');
  await previewOf(author).tab('play');
  assert.match(await textOf(author, '#snippet'), / view="play"/);
});

test('a winning move from 1 is refused', async () => {
  const teacher = await dialogFor('01', 'move');
  await says(teacher, '#exercise-refusal', /no move from 1/);
  for (const id of ['#copy-exercise', '#qr']) assert.equal(await isVisible(teacher, id), false);
  await teacher.page.click('#tasks [value="winner"]');
  await says(teacher, '#exercise-refusal', /^$/);
  assert.ok(await isVisible(teacher, '#copy-exercise'));
});

test('the QR code holds the link', async () => {
  const teacher = await dialogFor('10^9+7', 'cell');
  await says(teacher, '#exercise-link', /fill=reader/);
  const side = 300;
  const pixels = await teacher.page.$eval(
    '#qr',
    async (image, side) => {
      await image.decode();
      const context = new OffscreenCanvas(side, side).getContext('2d');
      context.drawImage(image, 0, 0, side, side);
      return [...context.getImageData(0, 0, side, side).data];
    },
    side,
  );
  const { data } = jsQR(Uint8ClampedArray.from(pixels), side, side);
  assert.equal(data, await textOf(teacher, '#exercise-link'));
});

test('a link that is too long for a QR code is still given', async () => {
  const teacher = await open(`n=${'0'.repeat(3000)}7`);
  await openDialog(teacher.page, '#make-exercise');
  await eventually(async () => assert.ok(await isVisible(teacher, '#qr-refusal')));
  assert.equal(await isVisible(teacher, '#qr'), false);
  assert.ok(await isVisible(teacher, '#copy-exercise'));
});
