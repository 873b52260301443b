version: 1
name: {ja: 塩の砦, en: The Salt Fort}
map: ../maps/salt-fort.tmx
briefing:
  ja: 賞金目当ての傭兵団に、古い砦へ追い込まれた。障害物で守りを固め、第7ターンの終わりまで中庭を渡すな。傭兵は採算で動く。5機を撃破すれば引き揚げるし、日雇いの連中は契約の時間しか働かない。
  en: "Mercenaries after the bounty have run you into an old fort. Dig in, and keep them from holding the yard until the end of turn 7. They fight for profit: five losses will send them home, and their day hires work only the hours agreed."
challenger:
  squad: ../squads/salt-company.yaml
  player: veteran
goals:
  taken:
    winner: challenger
    text:
      ja: 砦の中庭を確保する。
      en: Hold the fort's yard.
    when: {held: {area: yard, side: challenger}}
  unprofitable:
    winner: defender
    text:
      ja: 傭兵を5機撃破する。
      en: Destroy five of the mercenaries.
    when: {destroyed: {side: challenger, count: 5}}
at_the_end: defender
leader_ends_it: false
events:
  - when: {turn: 1}
    say:
      face: rui
      text:
        ja: 弾代は経費で落ちる。遠慮なく撃て。
        en: Ammunition is on expenses. Fire as you please.
  - when: {turn: 2}
    say:
      face: rui
      text:
        ja: 日雇い組、北から回れ。契約は第6ターンまでだ。
        en: Day hires, round by the north. You are paid through turn 6.
    arrive: {side: challenger, squad: salt-company-hirelings.yaml, area: north road}
  - when: {destroyed: {side: challenger, count: 3}}
    say:
      face: rui
      text:
        ja: まずいな。そろそろ足が出る。
        en: This is bad. We are about to go into the red.
  - when: {turn: 5}
    say:
      ja: 東から戦車が1両。水を届けた町の人が、加勢に来ました。
      en: A tank from the east. The town that you brought water to has come to help.
    arrive: {side: defender, squad: salt-company-relief.yaml, area: east road}
  - when: {turn: 7}
    say:
      face: rui
      text:
        ja: おい、あと1ターンだぞ！ ……残業代を出しておくんだった。
        en: Wait, it is only one more turn! I should have offered overtime.
    leave: {side: challenger, unit: Day Hire}
