// A UCI engine that knows one move, e2e4, and misbehaves at `go` in the way that its argument names.
const manner = process.argv[2];
const say = (line) => require('fs').writeSync(1, line + '\r\n');
const spin = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120000);
const go = {
  good: () => say('info depth 3 nodes 50 pv d2d4\nbestmove e2e4 ponder e7e5'),
  shallow: () => say('info depth 1 nodes 90 pv e2e4\ninfo depth 2 nodes 5001 pv e2e4\nbestmove e2e4'),
  crash: () => {
    say('Error: cannot open /home/some one/nets/big.nnue');
    process.exit(3);
  },
  ctrlc: () => process.exit(130),
  hang: spin,
  chatter: () => setInterval(() => say('info string ' + 'x'.repeat(20000)), 1),
  illegal: () => say('bestmove e2e5'),
  none: () => say('bestmove (none)'),
  critical: () => say('info string CRITICAL ERROR: bad position\nbestmove e2e4'),
};
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  if (line === 'uci') {
    if (manner === 'mute') return;
    say('id name Fake ' + (process.env.OPENAI_API_KEY ?? '1.0'));
    say('option name Style type combo default Solid var Solid var Very Risky');
    say('option name EvalFile type string default /opt/nets/small.nnue');
    if (manner !== 'good') say('option name UCI_Elo type spin default 1320 min 1320 max 3190');
    say('uciok');
  } else if (line === 'isready') {
    say('readyok');
  } else if (line.startsWith('go')) {
    go[manner]();
  }
});
