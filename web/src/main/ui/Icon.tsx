// Our own pixel art, twelve by twelve. A letter is a colour.
const COLOURS: Record<string, string> = {
  k: "#111",
  w: "#fff",
  n: "#0a1478",
  t: "#0f8b8b",
  y: "#ffd84a",
  r: "#d1400f",
  g: "#8a8a8a",
};

const ART = {
  pawn: ".....nn..... ....nnnn.... ....nnnn.... .....nn..... ...nnnnnn... .....nn..... .....nn..... ....nnnn.... ...nnnnnn... ..nnnnnnnn.. ..nnnnnnnn..",
  board:
    "kkkkkkkkkkkk kwwttwwttwwk kwwttwwttwwk kttwwttwwttk kttwwrrwwttk kwwttrrttwwk kwwttwwttwwk kttwwttwwttk kttwwttwwttk kwwttwwttwwk kwwttwwttwwk kkkkkkkkkkkk",
  eye: ". . ...kkkkkk... .kkwwttwwkk. kwwwtkktwwwk kwwtkkwktwwk kwwtkkkktwwk kwwwtkktwwwk .kkwwttwwkk. ...kkkkkk...",
  folder:
    ". .kkkk....... kyyyykkkkkk. kyyyyyyyyyyk kwwwwwwwwwwk kyyyyyyyyyyk kyyyyyyyyyyk kyyyyyyyyyyk kyyyyyyyyyyk kyyyyyyyyyyk kkkkkkkkkkkk",
  chart:
    "k........... k.nn........ k.nn........ k.nn........ k.nn.tt..... k.nn.tt..... k.nn.tt..... k.nn.tt.rr.. k.nn.tt.rr.. k.nn.tt.rr.. k.nn.tt.rr.. kkkkkkkkkkkk",
  cup: "..kkkkkkkk.. kkkywyyyykkk k.kywyyyyk.k k.kywyyyyk.k .kkyyyyyykk. ...kyyyyk... ....kyyk.... ....kyyk.... ....kyyk.... ...kyyyyk... ..knnnnnnk.. ..kkkkkkkk..",
  podium:
    ".....yy..... ....yyyy.... .....yy..... ....kkkk.... ....kyyk.... kkkkkyyk.... kttkkyyk.... kttkkyykkkkk kttkkyykkrrk kttkkyykkrrk kttkkyykkrrk kkkkkkkkkkkk",
  chip: "...k.kk.k... ...k.kk.k... ..kkkkkkkk.. kkkttttttkkk ..ktwwwwtk.. kkktwnnwtkkk kkktwnnwtkkk ..ktwwwwtk.. kkkttttttkkk ..kkkkkkkk.. ...k.kk.k... ...k.kk.k...",
  disk: "kkkkkkkkkkk. knnggggggnnk knngggkggnnk knngggkggnnk knnggggggnnk knnnnnnnnnnk knwwwwwwwwnk knwrrrrrrwnk knwwwwwwwwnk knwggggggwnk knwwwwwwwwnk kkkkkkkkkkkk",
  info: "...nnnnnn... ..nnnwwnnn.. .nnnnwwnnnn. nnnnnnnnnnnn nnnnwwwnnnnn nnnnnwwnnnnn nnnnnwwnnnnn nnnnnwwnnnnn nnnnnwwnnnnn .nnnwwwwnnn. ..nnnnnnnn.. ...nnnnnn...",
  intervals:
    "kkkkkkkkkkkk kwwwwwwwwwwk kwwwwwnnwwwk kwwwnnnnnnwk kwwwwwwwwwwk kwwrrwwwwwwk kwrrrrrwwwwk kwwwwwwwwwwk kwwwwttwwwwk kwwttttttwwk kwwwwwwwwwwk kkkkkkkkkkkk",
  scales:
    ".....kk..... .kkkkkkkkkk. ..k..kk..k.. ..k..kk..k.. .k.k.kk.k.k. .k.k.kk.k.k. nnnnnkkrrrrr .nnn.kk.rrr. .....kk..... .....kk..... ....kyyk.... ..kkkkkkkk..",
  lens: "..kkkk...... .kwwwwk..... kwttwwwk.... kwtwwwwk.... kwwwwwwk.... kwwwwwwk.... .kwwwwkk.... ..kkkkkrr... .......rrr.. ........rrr. .........rrr ..........r.",
  dial: ". ...kkkkkk... ..kwwttwwk.. .ktwwwwwrrk. kwwwwwwrrwwk kwwwwwrrwwwk ktwwwkkwwwtk kwwwwkkwwwwk kkkkkkkkkkkk knnnnnnnnnnk kkkkkkkkkkkk",
  steps:
    ".........kkk .........krk .........krk ......kkkkrk ......kttkrk ......kttkrk ...kkkkttkrk ...knnkttkrk ...knnkttkrk kkkknnkttkrk kyyknnkttkrk kkkkkkkkkkkk",
  sheet:
    ".kkkkkkkkkk. .kwwwwwwwwk. .kwwnnnnwwk. .kwnnwwnnwk. .kwwwwwnnwk. .kwwwwnnwwk. .kwwwnnwwwk. .kwwwwwwwwk. .kwwwrrwwwk. .kwwwrrwwwk. .kwwwwwwwwk. .kkkkkkkkkk.",
  slope:
    "kkkkkkkkkkkk kggggggggggk kwgggggggggk kwwwggwggggk kwwwwwwwgggk kwwwwwwwgggk kwwwwwwwgggk kwwwwwwrrggk kwwwwwwrrggk kwwwwwwwwwgk kwwwwwwwwwwk kkkkkkkkkkkk",
  key: ". . .kkk........ kyyyk....... kykyykkkkkkk kykyyyyyyyyk kykyykkykkyk kyyyk.kykkyk .kkk...k..k.",
  warning:
    ".....kk..... ....kyyk.... ....kyyk.... ...kykkyk... ...kykkyk... ..kyykkyyk.. ..kyykkyyk.. .kyyyyyyyyk. .kyyykkyyyk. kyyyykkyyyyk kyyyyyyyyyyk .kkkkkkkkkk.",
  error:
    "...rrrrrr... ..rrrrrrrr.. .rrrrrrrrrr. rrrwwrrwwrrr rrrwwwwwwrrr rrrrwwwwrrrr rrrrwwwwrrrr rrrwwwwwwrrr rrrwwrrwwrrr .rrrrrrrrrr. ..rrrrrrrr.. ...rrrrrr...",
} as const;

export type IconName = keyof typeof ART;

function pixels(art: string, colour: string): string {
  return art
    .split(" ")
    .flatMap((row, y) => [...row].map((letter, x) => (letter === colour ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
}

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
      {Object.entries(COLOURS)
        .filter(([letter]) => ART[name].includes(letter))
        .map(([letter, fill]) => (
          <path key={letter} fill={fill} d={pixels(ART[name], letter)} />
        ))}
    </svg>
  );
}
