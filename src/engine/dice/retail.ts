/** Faces of the retail dice, from public fan transcriptions. QU is one face, and # a blocked one. */
// prettier-ignore
export const RETAIL_DICE = {
  'en-classic-4x4': [
    'A A C I O T', 'A B I L T Y', 'A B J M O QU', 'A C D E M P',
    'A C E L R S', 'A D E N V Z', 'A H M O R S', 'B F I O R X',
    'D E N O S W', 'D K N O T U', 'E E F H I Y', 'E G I N T V',
    'E G K L U Y', 'E H I N P S', 'E L P S T U', 'G I L R U W',
  ],
  'en-new-4x4': [
    'A A E E G N', 'A B B J O O', 'A C H O P S', 'A F F K P S',
    'A O O T T W', 'C I M O T U', 'D E I L R X', 'D E L R V Y',
    'D I S T T Y', 'E E G H N W', 'E E I N S U', 'E H R T V W',
    'E I O S S T', 'E L R T T Y', 'H I M N QU U', 'H L N N R Z',
  ],
  'en-master-5x5': [
    'A A A F R S', 'A A E E E E', 'A A F I R S', 'A D E N N N', 'A E E E E M',
    'A E E G M U', 'A E G M N N', 'A F I R S Y', 'B J K QU X Z', 'C C N S T W',
    'C E I I L T', 'C E I L P T', 'C E I P S T', 'D D L N O R', 'D H H L O R',
    'D H H N O T', 'D H L N O R', 'E I I I T T', 'E M O T T T', 'E N S S S U',
    'F I P R S Y', 'G O R R V W', 'H I P R R Y', 'N O O T U W', 'O O O T T U',
  ],
  'en-superbig-6x6': [
    '# # # E I O', 'A A A F R S', 'A A E E E E', 'A A E E O O', 'A A F I R S', 'A B D E I O',
    'A D E N N N', 'A E E E E M', 'A E E G M U', 'A E G M N N', 'A E I L M N', 'A E I N O U',
    'A F I R S Y', 'AN ER HE IN QU TH', 'B B J K X Z', 'C C E N S T', 'C D D L N N', 'C E I I T T',
    'C E I P S T', 'C F G N U Y', 'D D H N O T', 'D H H L O R', 'D H H N O W', 'D H L N O R',
    'E H I L R S', 'E I I L S T', 'E I L P S T', 'E M O T T T', 'E N S S S U', 'G O R R V W',
    'H I R S T V', 'H O P R S T', 'I P R S Y Y', 'J K QU W X Z', 'N O O T U W', 'O O O T T U',
  ],
  'fr-4x4': [
    'A A E I O T', 'A B I L R T', 'A B J M O Q', 'A C D E M P',
    'A C E L R S', 'A D E N V Z', 'A F I O R X', 'A I M O R S',
    'D E N O S T', 'E E F H I S', 'E G I N T V', 'E G L N U Y',
    'E H I N R S', 'E I L R U W', 'E K N O T U', 'E L P S T U',
  ],
} as const;
