"""The words that the reader knows: English and others typed in its letters, and those of `languages`.

Each has a kind, written as one character, so that a phrase is a regular expression over kinds. A word that is
in no list is `x`, and `prose` skips it only where it cannot be saying something about a card.
"""

import unicodedata
from collections.abc import Iterable
from enum import Enum, auto

from game.engine.cards import RANKS
from game.engine.notation.languages import LANGUAGES


class Part(Enum):
    RANK = auto()
    SUIT = auto()
    JOKER = auto()


OLD_CHILLUS = str.maketrans({"ൺ": "ണ്", "ൻ": "ന്", "ർ": "ര്", "ൽ": "ല്", "ൾ": "ള്"})
"""Malayalam's final consonants, which older keyboards write with an invisible joiner."""


def _words(text: str) -> list[str]:
    """Each word as `plain_text` would leave it, from a new keyboard and from an old one."""
    text = unicodedata.normalize("NFKC", text)
    return list(dict.fromkeys(f"{text} {text.translate(OLD_CHILLUS)}".split()))


def _numbered(english: Iterable[str], others: Iterable[str]) -> dict[str, int]:
    """Each word with the place of its list, from 0."""
    lists = (english, *(each.split("|") for each in others))
    return {word: place for each in lists for place, text in enumerate(each) for word in _words(text)}


def _joined(english: str, others: Iterable[str]) -> list[str]:
    return _words(" ".join((english, *others)))


RANK_NAMES = (
    "ace ikka ekka ikkaa ika eka yakka ekko",
    "two deuce dukki duggi dukka dugga duki dugi",
    "three tikki tiggi tikka tigga tigi",
    "four chauka chauki chouka chouki chowka chowki chauga chaukka",
    "five panja panji punja panjaa",
    "six chhakka chakka chhakki chakki chhaka chhagga chhaggi",
    "seven satta satti sattha",
    "eight attha atthi atha athi atta atti aththa athha",
    "nine nahla nehla nahala nehala nahli nehli",
    "ten t dahla dehla dahala dehala dahli dehli dassa dassi",
    "jack jacky jackie knave gulam ghulam gulaam ghulaam golam ghulaam",
    "queen begum begam beghum begham rani raani",
    "king badshah baadshah badsha baadshaah badshaah badsah baadsha raja raaja",
)
SUIT_NAMES = (
    "s ♠ spade spades hukum hukam hukm hukkum hukoom",
    "h ♥ ❤ ❣ 🧡 💖 💗 💓 heart hearts paan pan dil",
    "d ♦ ◆ ◇ ◊ 🔶 🔸 🔷 🔹 💎 diamond diamonds dice eent eet int eint eeth",
    "c ♣ ☘ 🍀 club clubs clover clovers chidi chiri chidiya chiriya chidee chiddi chidia",
)
JOKER_WORDS = _joined("joker jocker jokar ಜೋಕರ್ জোকার જોકર", (each.jokers for each in LANGUAGES))
JOKER_STEMS = (*JOKER_WORDS, *_joined("", (each.joker_stems for each in LANGUAGES)))
JOKER_SIGNS = _words("jk jkr pj ★ * ★jkr ★joker")
JOKER_EMOJI = _words("🤡 ⭐ 🌟 ✪ ✯ ✰")
"""Jokers only where they complete a group of three."""

RANK_WORDS = _numbered(RANK_NAMES, (each.ranks for each in LANGUAGES))
SUIT_WORDS = _numbered(SUIT_NAMES, (each.suits for each in LANGUAGES))
MEANINGS = {
    **{name: (Part.RANK, rank) for rank, code in enumerate(RANKS) for name in _words(code.lower())},
    **{name: (Part.RANK, rank) for name, rank in RANK_WORDS.items()},
    **{name: (Part.SUIT, suit) for name, suit in SUIT_WORDS.items()},
    **dict.fromkeys((*JOKER_WORDS, *JOKER_SIGNS, *JOKER_EMOJI), (Part.JOKER, 0)),
}
ALSO_NAMES = set(
    _joined(
        "raja raaja rani raani begum ghulam gulam badshah jack jackie", (each.names for each in LANGUAGES)
    )
)
PLURAL_NAMES = """aces ikke ekke | twos deuces dukke | threes tikke | fours chauke | fives panje
    | sixes chhakke chakke | sevens satte | eights atthe | nines nahle nehle | tens dahle dehle
    | jacks | queens raniyan | kings"""
PLURALS = _numbered(PLURAL_NAMES.split("|"), (each.plurals for each in LANGUAGES))
NUMBER_NAMES = """one ek oru | do rendu | teen moonu | char chaar | panch paanch | chhe chhah cheh | saat
    | aath | nau | das dus"""
NUMBER_WORDS = {
    name: place + 1
    for name, place in _numbered(NUMBER_NAMES.split("|"), (each.numbers for each in LANGUAGES)).items()
}
"""Ranks beside a suit, counts before a joker, and otherwise ordinary words."""
COUNT_WORDS = _joined("two three", (each.counts for each in LANGUAGES))
"""Ranks that are counts before the word "joker"."""

FIRST_PERSON = _joined(
    "i i've ive i'm my me mine mere mera meri main mai", (each.first_person for each in LANGUAGES)
)

WORDS_OF_KIND = {
    # Jokers, however many
    "J": "jokers jockers jokars jks jkrs pjs",
    # Wild
    "w": "wild wilds wildcard wildcards wildjoker paplu tiplu",
    # The cut card
    "u": "cut kata kati kataa katta",
    # Card
    "C": "card cards rank patta patte patti pattey",
    # Is
    "i": "is are was were being be hai hain he tha thi nikla",
    # An article
    "a": "a an the all",
    # Of, between a rank and its suit
    "o": "of ka ki ke",
    # And
    "&": "and n with plus aur",
    # To, in a run
    "t": "to through thru se",
    # As, before what a joker stands for
    "A": "for",
    # No
    "N": "no none nil without bina",
    # A label for a group
    "L": """pure impure sequence sequences seq run runs set sets life lives group groups meld melds trail
        trio triplet tunela tunnela dublee pair ungrouped unmatched deadwood rest remaining left leftover
        leftovers loose other others extra extras single singles finish baki baaki bache""",
    # Points, beside a total
    "P": """point points pt pts poins total score scored count marks ank""",
    # Things that are counted or numbered, and are not cards
    "U": """player players people pack packs deck decks deal deals round rounds game games pool table
        hand hands rs rupees min mins minutes days years turn turns""",
    # A filler, which may stand anywhere in a list of cards
    "f": " ".join(FIRST_PERSON)
    + """ have had hold holding also too then only just still here these this those that's thats it's
        its last lastly finally next first second third fourth 1st 2nd 3rd 4th suit printed
        natural red black over bro bhai bhaiya yaar yar ji sir madam dude man da di machi
        macha anna akka didi please pls plz ok okay paas pas bhi phir fir ye yeh bas
        iruku irukku""",
    # Harmless
    "h": """hi hii hello hey namaste thanks thank thx ty you u ur your we us our it that there their them
        so but in on at by up out from about am pm used acting does did done go going went see look tell
        say says said ask asks asked know think help check checked calculate counts counted show showed
        declare declared win wins won winner lose lost loser got get gets gives give make makes made
        valid invalid correct right wrong good bad nice great best better fine well very much many more
        now today tonight yesterday night morning time again always really sure yes yeah yep oh ohh hmm
        lol omg haha ha hahaha wow oops sorry guys friends everyone anyone someone rummy play played
        playing cheating app rule rules final full legal allowed enough complete possible like such
        because since after before when where who follows below above forwarded message edited media
        omitted might light night heard poker space spare shade hears kitna kitne kitni batao bata
        bataiye bolo dekho dekh karo kar karna hua hue hui hoga honge hogi ho bane bana banta bante
        banega banenge milega sahi galat theek thik accha acha haan han na toh ab abhi aaj kal mein ko ne
        ya re arre are haath hath jaldi zara koi iska iske isme is us wala wali maine mujhe hum evlo
        evvalavu ethana sollu sollunga seri sari paaru la ah aa vanakkam en kitta enkitta""",
    # A question or a condition: the cards after it may not be in the hand
    "q": """how what what's whats which why can could should would will shall if or either use using kya
        kaise kyun agar""",
    # Someone else holds it
    "H": "has he's she she's his her hers they opponent rival uske uska uski unke",
    # Changes the hand if it is about a card
    "v": """not never neither nor need needs needed needing want wants wanted wait waiting wish hoping
        require required missing lack lacks lacking short throw throwing discard discarding drop dropping
        dropped pick picking draw drawing take taking keep swap replace remove add adding change open
        closed pile top seen dont didnt cant cannot havent isnt wont no. both each same another less
        apart besides actually meant mean nahi nahin nhi nai mat chahiye chaiye chahie chahiya chaahiye
        phenk fenk fek phek phenku fenku feku utha uthau nikal nikaal hata hatao daal dal chhod chod
        khula khuli kala kaala badle jagah illa illai venum vendum venam vendam thevai""",
    # Changes the hand wherever it stands
    "V": """threw thrown throws discarded discards picked picks drew drawn draws took taken swapped
        replaced replaces removed added exchanged instead except excluding minus twice thrice double
        doubled triple duplicate duplicates ignore typo correction phenka fenka feka pheka phenki fenki
        feki uthaya uthayi uthai nikala hataya daala dala chhoda siva sivay alawa potten pottuten eduthen""",
}
# Where two lists have a word, the earlier one holds.
KINDS = {
    word: kind
    for kind, words in reversed(WORDS_OF_KIND.items())
    for word in _joined(words, (each.kinds.get(kind, "") for each in LANGUAGES))
}

HARMLESS_PHRASES = (
    "(?:need|needs|want) (?:some |your )?(?:help|to (?:know|check)|the (?:score|points))",
    "(?:do not|don'?t|can'?t|cannot) (?:know|understand|count|tell|get it)",
    "(?:not|isn'?t) (?:a )?(?:sure|valid|pure|correct|right|bad|good|fair)",
    "(?:valid|right|correct|win) or (?:not|no|invalid|wrong|lose)|pure or (?:not|impure)",
    "(?:pata|samajh|valid|sahi) (?:nahin?|nhi)|(?:or|ya|ki) (?:not|nahin?|nhi)|(?:या|कि|पता) नहीं",
    "k (?:paa?s|liye|baad)|teen patti",
    "(?:this|which|that|any|some|no|every|good) one",
    "as (?:well|per|follows|usual|below|shown|laid|of now)|such as",
    r"as \w{1,4} (?:said|told|asked|know|can see)",
    "no (?:idea|problem|way|luck)",
)
"""Each holds a word that would otherwise be a card or change the hand."""
