// Records the player for Coyote's Match. After each physics step, call
//   recorder.add(player.x, player.y, { left, right, jump });
// with the buttons that made that step, in pixels with y down. Then call recorder.save().
export function createRecorder(stepsPerSecond = 60) {
  const rows = [];
  const text = () => `time,x,y,left,right,jump\n${rows.join('\n')}\n`;
  return {
    text,
    add(x, y, { left, right, jump }) {
      const held = [left, right, jump].map((button) => (button ? 1 : 0));
      rows.push([(rows.length / stepsPerSecond).toFixed(5), x, y, ...held].join(','));
    },
    save() {
      const href = URL.createObjectURL(new Blob([text()], { type: 'text/csv' }));
      Object.assign(document.createElement('a'), { href, download: 'recording.csv' }).click();
    },
  };
}
