import 'scorpion-solitaire/jsx';

<scorpion-solitaire
  key="game"
  className="wide"
  lang="de"
  variant="wasp"
  deal={617}
  new-deals="random"
  difficulty="hard"
  hint-mode="fair"
  toolbar="none"
  theme="wine"
  sound="on"
  saving="off"
  time-zone="Asia/Tokyo"
  variants="wasp yukon"
  onscorpion-before-start={(event) => event.preventDefault()}
  share-url="/?deal={deal}"
  storage={sessionStorage}
  settings={{ deck: 'four-color' }}
  onscorpion-change={() => {}}
  onscorpion-command={(event) => event.detail.source satisfies string}
  ref={(game) => void game?.undo()}
  onscorpion-win={(event) => event.detail.seconds satisfies number}
>
  <p slot="win">Well done</p>
</scorpion-solitaire>;

// @ts-expect-error: a server would write this as an attribute that does not exist.
<scorpion-solitaire storageKey="game" />;
// @ts-expect-error: a key is text.
<scorpion-solitaire storage-key={5} />;
