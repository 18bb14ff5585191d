import { useSource } from "../../data/source";
import { Facts } from "../../ui/Facts";
import { Window } from "../../ui/Window";
import "./about.css";

const TERMS: [string, string][] = [
  ["Key", "A move that mates fastest. Exhaustive search labels every legal move; no engine's opinion is used."],
  ["Accuracy", "How often the chosen move is a key. A refusal counts as wrong. Every interval is a 95% interval."],
  ["Chance", "What a blind guess would score on the very same options."],
  [
    "Shortcuts",
    "Two rules that look no further than the reply. The check-spotter plays any check; fewest-replies plays the check that leaves the fewest answers. Both solve many mates.",
  ],
  [
    "Instinct",
    "A third rival, fitted on generated games. It judges a move by who attacks what afterwards, and never plays a reply.",
  ],
  ["Hard positions", "Those where the two shortcuts score 25% or less, given all the legal moves."],
  [
    "Twins",
    "Two boards that differ in one piece, and a statement that is true on just one. A pair is ordered if the true twin gets the higher probability of yes.",
  ],
  [
    "Skill",
    "One kind of statement, from what stands on a square to mate in three. It is shown if significantly more than half of its pairs are ordered.",
  ],
  [
    "Loss",
    "The win percentage that a move gives away against the best one, in points, by Stockfish's scores and Lichess's curve. From 5 it is an inaccuracy, from 10 a mistake and from 15 a blunder.",
  ],
  ["Commonest answer", "In a quiz, the answer that is right most often. Always giving it can beat chance by far."],
  ["Regret", "How many moves later than the fastest mate the chosen move mates. Compare it within a group only."],
  ["Confidence", "The highest probability that the model gave to any option."],
  [
    "Calibration error",
    "The mean gap between confidence and accuracy (ECE). Its noise floor is what a perfectly calibrated model would show on so few positions.",
  ],
  ["Abstention", "The model's own flag or, if it has none, confidence below a floor. The move is played all the same."],
  ["Prediction set", "The moves that the model will not rule out. It promises to hold a key at a stated rate."],
  [
    "Rating",
    "The Elo difference that a score implies, from pairs of games with colours swapped. Its interval holds whenever you choose to stop.",
  ],
  ["Baseline", "A fixed rule that answers through the same interface as a model. It is a yardstick, not a model."],
  ["–", "A value that is undefined or unknown. It never stands for zero."],
];

export default function About() {
  const licences = useSource().frozen?.licencesUrl ?? "licences.txt";
  return (
    <div class="stack narrow about">
      <Window title="What the numbers mean">
        <div class="well prose">
          <p>
            A decision model writes no text. It reads a position and a list of moves, and returns a probability for
            each. oneply asks where that judgment ends and search has to begin, whether the model knows when it is
            wrong, and how strong it is.
          </p>
          <Facts facts={TERMS} />
        </div>
      </Window>
      <Window title="What is not claimed">
        <ul class="well prose">
          <li>Beating chance is no evidence of lookahead, since the shortcuts beat it too.</li>
          <li>Beating the shortcuts and instinct rules out those three explanations, and no others.</li>
          <li>A skill that is not shown may still be there, up to the upper end of its interval.</li>
          <li>A rating describes one matchup on these openings. It is not a human or a FIDE rating.</li>
          <li>The labels of opponents are nominal, and their own error is not part of any interval.</li>
          <li>The shipped positions come from generated games, and more of them are hard than in real puzzles.</li>
          <li>One game is an anecdote. Its moves are graded only afterwards, and no grade reaches a model.</li>
          <li>A loss is one engine's opinion at one depth, and never ground truth.</li>
        </ul>
      </Window>
      <Window title="Credits and licences">
        <ul class="well prose">
          <li>
            oneply is free software under the MIT licence. It sends no telemetry, and loads nothing from elsewhere.
          </li>
          <li>
            The pieces are by Cburnett and Rfc1394, from{" "}
            <a href="https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard">Wikimedia Commons</a>, as
            adapted by shaack for cm-chessboard. They are used unchanged under{" "}
            <a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>.
          </li>
          <li>
            <a href="https://stockfishchess.org/">Stockfish</a> (GPL-3.0) runs as a separate program, in the build of{" "}
            <a href="https://github.com/nmrugg/stockfish.js">Stockfish.js</a>.
          </li>
          <li>
            The page is drawn by Preact (MIT) in your system's fonts. <a href={licences}>Licence texts</a>.
          </li>
          <li>
            The rules in your browser hold parts of the class library of <a href="https://teavm.org/">TeaVM</a>, under
            the <a href="https://www.apache.org/licenses/LICENSE-2.0">Apache License 2.0</a>.
          </li>
          <li>Each model and each set of positions has its own source and licence, shown on its card.</li>
        </ul>
      </Window>
    </div>
  );
}
