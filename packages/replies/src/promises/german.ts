import { type Language, oneOf, pattern } from "./language.ts";

const WORK = oneOf(`aktualisiere analysiere ändere baue bearbeite beginne behebe durchsuche entferne ergänze ersetze
  erstelle fange füge führe implementiere installiere korrigiere kümmere lege lese lösche mache öffne passe probiere prüfe
  repariere schaue? schreibe starte suche teste überprüfe untersuche versuche sehe?_mir werfe`);
/** With one of these, any verb in the present tense announces an action. */
const SOON = oneOf("jetzt nun gleich sofort zuerst zunächst noch_einmal nochmal erneut als_nächstes");
const STATE = oneOf(`habe hatte sehe verstehe kenne denke glaube hoffe vermute brauche benötige warte bleibe empfehle
  verwende nutze benutze bekomme erhalte finde erkenne stehe höre musste konnte könnte wollte sollte würde wurde möchte wäre hätte`);

export const GERMAN: Language = {
  intent: pattern(
    `<(?:ich (?:werde|muss)|(?:werde|muss) ich|lass(?:t|en sie)? (?:mich|uns)) `,
    `<ich (?=${WORK}>)|<(?=${WORK} ich>)|<(?=sehe ich mir>)`,
    `<ich (?!${STATE}>)(?=@+e (?:es>|ihn>|[^,]*<${SOON}>))|^${SOON} (?!${STATE}>)(?=@+e ich>)`,
    `^(?:weiter (?:geht's |geht es )?mit|mal (?:sehen|schauen),) `,
    `¶(?:jetzt |nun )?(?=(?:schauen|prüfen|sehen|starten|fangen|versuchen|probieren|testen|beginnen|machen|führen) wir (?:es|uns|mal|zuerst|nach|mit|die|den|das)>)`,
  ),
  // The main verb comes last, so it is sought in the whole clause.
  idle: pattern(
    `^[^,]*<${oneOf(`wissen nicht nichts keine?[nms]? erklären erläutern zusammenfassen zusammen sagen zugeben erwähnen
      warten abwarten belassen lassen merken beachten behalten aufhören betonen klarstellen`)}>`,
  ),
  request: pattern(
    `<(?:bescheid|sag mir|sagen sie|(?:schick|gib|nenn|zeig)e? mir|(?:geben|schicken|senden) sie|bitte(?! warte)|soll ich|möchtest du|möchten sie|willst du|(?:wenn|falls|sobald) (?:du|sie|ihr))>`,
  ),
  deferred: pattern(
    `¶(?:wenn|falls|sollte)>|<(?:bei bedarf|auf wunsch|gerne?|später|morgen|künftig|in zukunft|nächste[ns] mal)>`,
  ),
  aside: pattern(`^(?:einen moment|einen augenblick|moment|das sollte|das wird)>`),
  meanwhile: pattern(`<(?:vorerst|inzwischen|jetzt|nun|zuerst|zunächst)>`),
};
