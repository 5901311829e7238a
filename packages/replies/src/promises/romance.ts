import { type Language, oneOf, pattern } from "./language.ts";

const SPANISH_WORK = oneOf(`abr actualiz agreg añad analiz aplic arregl busc cambi compil comprueb comprob corrig corrij
  cre(?!o_que) edit ejecut elimin escrib implement instal lanz le ley modific prueb prob reemplaz revis verific
  empiez comienz sig continú intent hag mir renombr corr muev reinici`);
/** Verbs in -rar, whose past ("generé") looks like another verb's future. */
const SPANISH_PAST = `${oneOf("gene acla prepa compa decla sepa repa espe conside recupe reti mi alte libe supe acele enume ite")}ré>`;

export const SPANISH: Language = {
  intent: pattern(
    `(?<!<no (?:l[oa]s? )?)<(?:voy a|vamos a|procedo a|vuelvo a|procederé a|paso a|déjame|dejame|permíteme|permítame|necesito|tengo que|debo|hora de) (?=@*[aeií]r(?:l[oae]s?|te|me)?>)`,
    `(?<!<no (?:l[oa]s? )?)<(?!${SPANISH_PAST})(?=@+(?:[aeid]ré|aremos)>)`,
    `(?:¶|<(?:y|ahora|ahora mismo|primero|luego|enseguida|así que) )(?:l[oa]s? )?(?=${SPANISH_WORK}o>)(?!(?:cambio|cre[oa])\\W*$|cambio (?!el|la|los|las)|creo (?!el|la|los|las|un))`,
    `(?:^(?:ahora )?|<estoy )(?=${SPANISH_WORK}(?:a|ie|e)ndo>)(?!.*<(?:se|es|puedes|verás)>|.*, (?!y>))`,
    `¶(?=(?:veamos|revisemos|probemos|ejecutemos|empecemos|comprobemos|verifiquemos|corrijamos|creemos (?:el|la|una?)|sigamos|pasemos)>)`,
  ),
  idle: pattern(
    `^(?:saber|explic|resum|aclar|decir|diré|dej(?:ar|o)|esper|estar|quedar|manten|record|tendré en|ser>|seré|mostrarte|contar|suponer|asumir|necesitar)`,
  ),
  request: pattern(
    `<(?:avísame|dime|házmelo saber|déjame saber|por favor|envíame|pásame|quieres|prefieres|deseas|te parece|cuando (?:me|lo|quieras|confirmes|tengas)|en cuanto)>`,
  ),
  deferred: pattern(
    `¶(?:si|cuando)>|<si (?:es necesario|hace falta)|<(?:más tarde|más adelante|mañana|próxima vez|en el futuro)>`,
  ),
  aside: pattern(`^(?:un momento|un segundo|esto (?:debería|@+rá)|así (?:podr|sabr|ver))`),
  meanwhile: pattern(`<(?:por ahora|mientras tanto|ahora|primero)>`),
};

const PORTUGUESE_WORK = oneOf(
  "abr adicion ajust alter aplic atualiz corrig cri edit escrev execut instal le rod test verific",
);

export const PORTUGUESE: Language = {
  intent: pattern(
    `(?<!<não )<(?:vou|vamos|irei|deixe-me|deixa-me|deixa eu|permita-me|preciso|tenho que|hora de) (?:agora |primeiro |já )?(?=@*(?:[aeiô]r>|[áê]-l))`,
    `(?<!<não )<(?=(?:${PORTUGUESE_WORK}[aei]rei|farei)>)`,
    `(?:^(?:agora )?|<estou )(?=${PORTUGUESE_WORK}[aei]ndo>)(?!.*<(?:se|é|es|você)>)`,
  ),
  idle: pattern(`^(?:saber|explic|resum|esclarec|dizer|deixar|esperar|aguard|ficar|estar|manter|lembr|ser>|parar por)`),
  request: pattern(
    `<(?:me avise|avise-me|me avisa|me diga|diga-me|por favor|me envie|quiser|quer que|preferir|prefere|desejar|assim que|quando você)>`,
  ),
  deferred: pattern(`¶(?:se|caso)>|<se (?:for )?necessário|<(?:mais tarde|amanhã|próxima vez|no futuro)>`),
  aside: pattern(`^(?:um momento|um instante|isso (?:deve|vai))`),
  meanwhile: pattern(`<(?:por enquanto|enquanto isso|agora|primeiro)>`),
};

const FRENCH_WORK = oneOf(`ajoute applique cherche commence continue corrige crée écris édite examine exécute installe
  inspecte lance relance lis relis mets modifie ouvre passe procède regarde remplace renomme supprime teste vérifie occupe
  (?:ré)?essaie jette consulte analyse recompile redémarre déplace réécris attaque fais`);

export const FRENCH: Language = {
  intent: pattern(
    `<(?:je vais|nous allons|on va|laisse[z]?-moi|permet(?:s|tez)-moi d[e']|je dois|il me faut|il est temps d[e']) ?(?:${oneOf("maintenant d'abord ensuite donc aussi juste simplement rapidement")} )*`,
    `<j(?:e |')(?:(?:les?|la|m'en) |[lm]')?(?=${FRENCH_WORK}>|@+rai>)`,
    `¶(?:maintenant,? )?(?=(?:@{3,}ons(?<![ts]ions)|passons) (?:l[ea]s?|l'@+|une?|des|ce(?:la|s|tte)?|ça|aux?|à|par|si|maintenant|d'abord|autre|avec|encore|plutôt|de nouveau|§)(?!@)|voyons>|@{3,}ons-(?:l[ea]s?|y)>)`,
  ),
  idle: pattern(
    `^(?:(?:vous|te|le|la|les) |[tlm]')?(?:savoir|expliqu|résum|précis|dire|dirai|laiss|attend|rest|être|serai|gard|retien|suppos|avouer|espér|disons|imagin|notons|récapitul|arrêter (?:là|ici)|en tenir|bien\\W*$)`,
  ),
  request: pattern(
    `<(?:di(?:s|tes)-(?:le-)?moi|fai(?:s|tes)-(?:le-)?moi|n'hésite[zs]?|s'il (?:te|vous) plaît|envoie-moi|(?!laissez|permettez)@+ez-moi|veuillez|voulez-vous|veux-tu|préférez-vous|préfères-tu|souhaitez-vous|(?:si|quand|dès que|une fois que) (?:tu|vous))>`,
  ),
  deferred: pattern(
    `(?:^|[;:] |<(?:et|mais) )(?:si|s'il|quand|lorsque)>|<si (?:besoin|nécessaire)|<(?:plus tard|demain|prochaine fois|à l'avenir|désormais)>`,
  ),
  aside: pattern(`^(?:un instant|un moment|(?:cela|ça) (?:devrait|va|@+ra>))`),
  meanwhile: pattern(`<(?:pour l'instant|en attendant|maintenant|d'abord)>`),
};

const ITALIAN_WORK = oneOf(
  "aggiorn aggiung applic apr cerc controll corregg cre esegu install lanci legg modific prov rimuov scriv sistem verific",
);

export const ITALIAN: Language = {
  intent: pattern(
    `(?<!<non )<(?:vado a|procedo (?:a|con)|passo a|lasciami|fammi|devo|sto per|provo a|è ora di)d? (?=@+re>|@+rl[oaie]>|l[a']|il )`,
    `(?<!<non (?:l[oaie] )?)<(?=@{2,}rò>)(?!però)`,
    `(?:¶|<(?:e|ora|adesso|prima|poi|quindi) )(?:l[oaie] )?(?=${ITALIAN_WORK}(?:o|iamo) (?:i|il|l[oae]|gli|una?|subito|ora|se|di nuovo|l'@+|§)>)`,
    `<(?:(?:ora|adesso) (?:l[oaie] )?|l[oa] )(?=${ITALIAN_WORK}o(?: subito| ora)?\\W*$)`,
    `<sto (?=${ITALIAN_WORK}[ae]ndo>)`,
  ),
  idle: pattern(`^(?:sapere|spieg|riassum|chiarir|dir[eò]|lasc|aspett|attend|rest|sarò|essere|terrò|ricord|ammett)`),
  request: pattern(`<(?:fammi sapere|dimmi|per favore|mandami|inviami|vuoi|preferisci|desideri|appena|quando mi)>`),
  deferred: pattern(`¶se>|<se (?:serve|necessario)|<(?:più tardi|domani|prossima volta|in futuro)>`),
  aside: pattern(`^(?:un attimo|un momento|questo dovrebbe)`),
  meanwhile: pattern(`<(?:per ora|intanto|ora|adesso|prima)>`),
};
