// Beyond English only the plainest announcements are known, such as "I am going to" and "now I check".
import { either, type LanguageRules, phrases, stems } from "./language.ts";

interface PhraseRules extends Omit<LanguageRules, "announces"> {
  intent: RegExp;
  /** The sentence is about talking, waiting or not acting. */
  notActing: RegExp;
}

const SPANISH: PhraseRules = {
  intent: either(
    phrases(`voy a, vamos a, procedo a, vuelvo a, paso a, déjame, permíteme, tengo que, veamos, revisemos, probemos,
      empecemos, reviso, ejecuto, corrijo, actualizo, añado, compruebo, leo, abro, busco, pruebo, arreglo,
      empiezo, sigo con, sigamos, lo hago, lo intento, ahora creo el, estoy revisando`),
    /(?:[aei]ré|aremos)(?<!generé|preparé|declaré) |\bnecesito \S+[aei]r /,
    /^(?:ahora |estoy )?(?:ejecut|revis|actualiz|cre|busc|aplic|instal)ando (?!.*(?:,| se | es ))/,
  ),
  notActing: stems(
    "no voy, no l, no toc, no cambi, saber, explic, resum, aclar, decir, dejar, esperar, estaré, quedar, manten",
  ),
  asks: phrases("avísame, dime, por favor, envíame, pásame, quieres, prefieres, deseas, te parece, cuando, en cuanto"),
  defers: /^si |, si |más tarde|más adelante|mañana|próxima vez|en el futuro/,
};

const PORTUGUESE: PhraseRules = {
  intent: /\b(?:vou|vamos|irei|deixe-me|deixa eu|preciso) (?:agora |primeiro )?\S+(?:[aei]r\b|-l[oa])/,
  notActing: stems("não vou, saber, explic, resum, dizer, deixar, esperar, aguard, ficar, manter"),
  asks: phrases("me avise, avise-me, me diga, por favor, me envie, quiser, quer que, preferir, assim que, quando você"),
  defers: /^(?:se|caso) |mais tarde|amanhã|próxima vez|no futuro/,
};

const FRENCH: PhraseRules = {
  intent: either(
    phrases(`je vais, nous allons, on va, laisse-moi, laissez-moi, je dois, voyons, regardons, vérifions, lançons,
      commençons, passons, essayons, corrigeons, j'ajoute, j'applique, j'exécute, j'examine, j'ouvre, je m'en occupe,
      je cherche, je commence, je passe, je l'ouvre, je jette, je réessaie, examinons, exécutons, continuons`),
    /\bje (?:l[ea]s? )?(?:(?:re)?lance|(?:re)?lis|corrige|crée|mets|modifie|déplace|regarde|vérifie)\b/,
  ),
  notActing: stems(
    "savoir, expliqu, résum, précis, dire, laisser, attendre, rester, être, garder, supposer, arrêter, bien",
  ),
  asks: stems(
    "dis-moi, dites-, n'hésite, s'il vous, s'il te, envoie, envoyez, veuillez, si tu, si vous, dès que, une fois",
  ),
  defers: /^(?:si|s'il|quand) |si besoin|si nécessaire|plus tard|demain|prochaine fois|à l'avenir/,
};

const ITALIAN: PhraseRules = {
  intent: either(
    phrases("lo correggo, vado a, procedo, passo a, lasciami, fammi, sto per, provo a"),
    /(?<!\bpe)rò /,
    /\b(?:ora|adesso) (?:l[oaie] )?(?:aggiorn|aggiung|apr|controll|corregg|cre|esegu|legg|modific|verific)o\b/,
  ),
  notActing: stems("non, sapere, spieg, riassum, lascer, aspett, rest, sarò, terrò"),
  asks: phrases("fammi sapere, dimmi, per favore, mandami, vuoi, preferisci, appena"),
  defers: /^se |se serve|se necessario|più tardi|domani|prossima volta|in futuro/,
};

const GERMAN: PhraseRules = {
  intent: either(
    phrases(`ich werde, werde ich, ich muss, muss ich, lass mich, lass uns, lassen sie mich, schauen wir, versuchen wir,
      mal sehen, weiter geht's, ich aktualisiere, ich ändere, ich behebe, ich erstelle, ich füge, ich führe,
      ich korrigiere, ich lese, ich öffne, ich passe, ich probiere, ich prüfe, ich schaue, ich starte, ich suche`),
    /^(?:jetzt|nun|zuerst|zunächst|als nächstes) (?!habe|sehe|verstehe|kenne|brauche|verwende)\S+e ich\b/,
    /\bich (?!habe|sehe|verstehe|kenne|brauche|verwende|hoffe|würde|musste)\S+e .*\b(?:jetzt|nun|noch einmal)\b/,
    /(?<!hab|seh)e ich jetzt/,
  ),
  notActing: /^[^,]*\b(?:wissen|nicht|nichts|keine?|erklären|zusammenfassen|sagen|warten|belassen|merken|beachten)\b/,
  asks: phrases(
    "bescheid, sag mir, gib mir, schick mir, bitte, soll ich, möchtest, möchten sie, wenn du, wenn sie, sobald",
  ),
  defers: /^(?:wenn|falls) |bei bedarf|auf wunsch|\bgerne?\b|später|morgen|künftig|in zukunft|nächste[ns] mal/,
};

const RUSSIAN: PhraseRules = {
  intent: either(
    phrases(`давай, давайте, исправлю, исправляю, поправлю, добавлю, добавляю, обновлю, обновляю, удалю, создам, создаю,
      запущу, запускаю, перезапускаю, проверю, проверяю, посмотрю, прочитаю, читаю, открою, напишу, изменю, заменю,
      внесу, найду, поищу, попробую, выполню, установлю, сделаю, делаю, начну, перейду, перехожу, приступаю, изучу,
      загляну, посмотрим, проверим, запустим, исправим, добавим, обновим, попробуем, разберёмся`),
    /^сейчас (?:я )?[а-яё]{3,}[ую] |(?:мне|теперь) нужно [а-яё]+ть (?!ваш)/,
  ),
  notActing: stems("не буду, не стану, объясн, поясн, уточн, расска, подвед, подыто, остав, знать"),
  asks: stems(
    "дай знать, дайте знать, скажи, сообщи, напиши, пришли, подтверди, пожалуйста, хотите, хочешь, как только",
  ),
  defers: /^(?:если|когда) |, если |при необходимости|позже|завтра|в следующий раз|в будущем/,
};

const CHINESE: PhraseRules = {
  intent: either(
    /(?<![这這也你])[让讓]我|我[们們]?(?:现在|現在|马上|这就|先|再|来|來|去|将|將|会|會|需要|要)|(?:现在|接下来|下面|首先|然后)，?我/,
    /(?:^|，)(?:现在|接下来|接着|继续|下一步|马上|正在|先)[，来]?(?:查|看|检查|读|修|更新|添加|创建|运行|执行|安装|处理)(?![^，]*[会能都已是常])/,
    /我[查看试]一下|[再试]试。?$/,
  ),
  notActing:
    /知道|解释|解釋|说明|总结|總結|介绍|等待|等你|保留|保持|记住|注意|建议|已经|不会|^[^让讓]*我[^，]*了(?!解)/,
  asks: /告诉我|告訴我|[请請](?!稍)|需要[我你您]|要我|(?:如果|若|等)[你您]|确认之?后|[你您](?:想|希望)|[吗嗎]|即可|就行|你可以/,
  defers: /如果|如有|如需|若有|的话|以后|下次|稍后|明天|今后|后续/,
};

const JAPANESE: PhraseRules = {
  intent: either(
    /[てで](?:み|いき)(?:ます|ましょう)。?$/,
    /(?:(?:修正|確認|実行|作成|追加|更新|削除|変更|編集|調査|検索|実装)を?し|読み|読み込み|見|調べ|直し|開き|書き|進み|走らせ)(?:ます|ましょう)ね?。?$/,
  ),
  // The same form states what a program does, so a sentence with a topic or a condition of its own does not count.
  notActing: /(?<!で|次|まず)は|これで|により|[るすくう]と|時に|際に|たびに|自動/,
  asks: /(?<!お待ち)ください|いただけ|よろしけれ|ご希望|ますか|ましょうか|ですか/,
  defers: /必要(?:であれば|なら|に応じ)|場合|あれば|後で|後ほど|次回|今後|明日/,
};

const KOREAN: PhraseRules = {
  intent: /(?:겠습니다|게요|봅시다|보죠)[.!…]*$/,
  notActing: /알겠|모르겠|좋겠|되겠|설명|요약|말씀|기다리|기다릴|두겠|유지|않겠|마치|기억|참고|감사/,
  asks: /주세요|주시면|주십시오|원하시|하시면|까요/,
  defers: /필요하면|있으면|다면|나중에|다음에는|앞으로|내일/,
};

/** The first marker that matches a sentence tells which languages it may be in. Common English words rule out all. */
const LANGUAGE_MARKERS: [RegExp, PhraseRules[]][] = [
  [/[ぁ-ヿ]/, [JAPANESE]],
  [/[一-鿿]/, [CHINESE]],
  [/[가-힣]/, [KOREAN]],
  [/[а-я]/, [RUSSIAN]],
  [phrases("the, is, are, and, this, that, you, now, let, i'll, i've, done"), []],
  [/./, [SPANISH, PORTUGUESE, FRENCH, ITALIAN, GERMAN]],
];

/** The languages besides English that a sentence may be in. */
export function languagesOf(sentence: string): LanguageRules[] {
  const [, candidates = []] = LANGUAGE_MARKERS.find(([marker]) => marker.test(sentence)) ?? [];
  return candidates.map(({ intent, notActing, asks, defers }) => ({
    announces: (text) => intent.test(text) && !notActing.test(text),
    asks,
    defers,
  }));
}
