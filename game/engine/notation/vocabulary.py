"""The words that the reader knows: English, Hindi in both scripts, and some Tamil.

Each has a kind, written as one character, so that a phrase is a regular expression over kinds. A word that is
in no list is `x`, and `prose` skips it only where it cannot be saying something about a card.
"""

import unicodedata
from enum import Enum, auto

from game.engine.cards import RANKS


class Part(Enum):
    RANK = auto()
    SUIT = auto()
    JOKER = auto()


def _words(text: str) -> list[str]:
    return unicodedata.normalize("NFKC", text).split()


RANK_NAMES = (
    "ace ikka ekka ikkaa ika eka yakka ekko इक्का एक्का ஏஸ் ஆஸ்",
    "two deuce dukki duggi dukka dugga duki dugi दुक्की दुग्गी दुक्का दुग्गा இரண்டு ரெண்டு",
    "three tikki tiggi tikka tigga tigi तिक्की तिग्गी तिक्का तिग्गा மூன்று மூணு",
    "four chauka chauki chouka chouki chowka chowki chauga chaukka चौका चौकी चौक्का நான்கு நாலு",
    "five panja panji punja panjaa पंजा पंजी पञ्जा ஐந்து அஞ்சு",
    "six chhakka chakka chhakki chakki chhaka chhagga chhaggi छक्का छक्की छग्गी ஆறு",
    "seven satta satti sattha सत्ता सत्ती ஏழு",
    "eight attha atthi atha athi atta atti aththa athha अट्ठा अट्ठी अठ्ठा अठ्ठी अट्टा எட்டு",
    "nine nahla nehla nahala nehala nahli nehli नहला नहली ஒன்பது",
    "ten t dahla dehla dahala dehala dahli dehli dassa dassi दहला दहली दस्सा दस्सी பத்து",
    "jack jacky jackie knave gulam ghulam gulaam ghulaam golam ghulaam गुलाम ग़ुलाम जैक ஜாக்கி ஜாக்",
    "queen begum begam beghum begham rani raani बेगम बेग़म रानी क्वीन ராணி",
    "king badshah baadshah badsha baadshaah badshaah badsah baadsha raja raaja बादशाह राजा किंग ராஜா",
)
SUIT_NAMES = (
    "s ♠ spade spades hukum hukam hukm hukkum hukoom हुकुम हुक्म हुकम स्पेड ஸ்பேட் ஸ்பேடு இஸ்பேட் இஸ்பேடு",
    "h ♥ ❤ ❣ 🧡 💖 💗 💓 heart hearts paan pan dil पान दिल हार्ट ஹார்ட் ஹார்ட்ஸ் ஆட்டின் ஆர்ட்டின் ஹார்ட்டின்",
    "d ♦ ◆ ◇ ◊ 🔶 🔸 🔷 🔹 💎 diamond diamonds dice eent eet int eint eeth ईंट ईट इंट डायमंड டைமண்ட் டைமன் டயமண்ட்",
    "c ♣ ☘ 🍀 club clubs clover clovers chidi chiri chidiya chiriya chidee chiddi chidia "
    "चिड़ी चिडी चिड़िया चिडिया क्लब கிளாவர் க்ளாவர் கிளப்",
)
JOKER_WORDS = _words("joker jocker jokar जोकर ஜோக்கர் ஜோகர் జోకర్ ജോക്കർ ಜೋಕರ್ জোকার જોકર")
JOKER_SIGNS = _words("jk jkr pj ★ * ★jkr ★joker")
JOKER_EMOJI = _words("🤡 ⭐ 🌟 ✪ ✯ ✰")
"""Jokers only where they complete a group of three."""

MEANINGS = {
    **{name: (Part.RANK, rank) for rank, code in enumerate(RANKS) for name in _words(code.lower())},
    **{name: (Part.RANK, rank) for rank, names in enumerate(RANK_NAMES) for name in _words(names)},
    **{name: (Part.SUIT, suit) for suit, names in enumerate(SUIT_NAMES) for name in _words(names)},
    **dict.fromkeys((*JOKER_WORDS, *JOKER_SIGNS, *JOKER_EMOJI), (Part.JOKER, 0)),
}
ALSO_NAMES = set(_words("raja raaja rani raani begum ghulam gulam badshah jack jackie राजा रानी ராஜா ராணி"))
PLURALS = {
    name: rank
    for rank, names in enumerate(
        (
            *(
                "aces ikke ekke इक्के",
                "twos deuces dukke",
                "threes tikke",
                "fours chauke चौके",
                "fives panje पंजे",
            ),
            *("sixes chhakke chakke छक्के", "sevens satte सत्ते", "eights atthe अट्ठे", "nines nahle nehle नहले"),
            *("tens dahle dehle दहले", "jacks", "queens raniyan", "kings"),
        )
    )
    for name in _words(names)
}
NUMBER_WORDS = {
    name: number
    for number, names in enumerate(
        (
            *("one ek एक ஒரு oru", "do दो rendu", "teen तीन moonu", "char chaar चार", "panch paanch पांच पाँच"),
            *("chhe chhah cheh छह छः छे", "saat सात", "aath आठ", "nau नौ", "das dus दस"),
        ),
        start=1,
    )
    for name in _words(names)
}
"""Ranks beside a suit, counts before a joker, and otherwise ordinary words."""

FIRST_PERSON = _words("i i've ive i'm my me mine mere mera meri main mai मेरे मेरा मेरी मैं என்னிடம் என்கிட்ட எனக்கு")

WORDS_OF_KIND = {
    # Jokers, however many
    "J": "jokers jockers jokars jks jkrs pjs ஜோக்கர்கள்",
    # Wild
    "w": "wild wilds wildcard wildcards wildjoker paplu tiplu वाइल्ड पपलू வைல்ட் வைல்டு",
    # The cut card
    "u": "cut kata kati kataa katta कट कटा कटी கட் வெட்டு",
    # Card
    "C": "card cards rank patta patte patti pattey पत्ता पत्ते पत्ती कार्ड கார்டு கார்டுகள் சீட்டு சீட்டுகள்",
    # Is
    "i": "is are was were being be hai hain he tha thi है हैं था थी थे nikla निकला",
    # An article
    "a": "a an the all",
    # Of, between a rank and its suit
    "o": "of ka ki ke का की के",
    # And
    "&": "and n with plus aur और மற்றும்",
    # To, in a run
    "t": "to through thru se से",
    # As, before what a joker stands for
    "A": "for",
    # No
    "N": "no none nil without bina बिना",
    # A label for a group
    "L": """pure impure sequence sequences seq run runs set sets life lives group groups meld melds trail
        trio triplet tunela tunnela dublee pair ungrouped unmatched deadwood rest remaining
        left leftover leftovers loose other others extra extras single singles finish baki
        baaki bache बाकी बाक़ी सेट सीक्वेंस प्योर செட் மீதி""",
    # Points, beside a total
    "P": """point points pt pts poins total score scored count marks ank अंक पॉइंट पॉइंट्स प्वाइंट पाइंट
        स्कोर कुल பாயிண்ட் பாயிண்ட்ஸ் புள்ளிகள் புள்ளி""",
    # Things that are counted or numbered, and are not cards
    "U": """player players people pack packs deck decks deal deals round rounds game games pool table hand
        hands rs rupees min mins minutes days years turn turns""",
    # A filler, which may stand anywhere in a list of cards
    "f": " ".join(FIRST_PERSON)
    + """ have had hold holding also too then only just still here these this those that's thats it's
        its last lastly finally next first second third fourth 1st 2nd 3rd 4th suit printed
        natural red black over bro bhai bhaiya yaar yar ji sir madam dude man da di machi
        macha anna akka didi please pls plz ok okay paas pas bhi phir fir ye yeh bas पास भी
        फिर ये यह भाई यार जी iruku irukku இருக்கு உள்ளது""",
    # Harmless
    "h": """hi hii hello hey namaste thanks thank thx ty you u ur your we us our it that there their them
        so but in on at by up out from about am pm used acting does did done go going went see
        look tell say says said ask asks asked know think help check checked calculate counts
        counted show showed declare declared win wins won winner lose lost loser got get gets
        gives give make makes made valid invalid correct right wrong good bad nice great best
        better fine well very much many more now today tonight yesterday night morning time
        again always really sure yes yeah yep oh ohh hmm lol omg haha ha hahaha wow oops sorry
        guys friends everyone anyone someone rummy play played playing cheating app rule rules
        final full legal allowed enough complete possible like such because since after before
        when where who follows below above forwarded message edited media omitted might light
        night heard poker space spare shade hears kitna kitne kitni batao bata bataiye bolo
        dekho dekh karo kar karna hua hue hui hoga honge hogi ho bane bana banta bante banega
        banenge milega sahi galat theek thik accha acha haan han na toh ab abhi aaj kal mein
        ko ne ya re arre are haath hath jaldi zara koi iska iske isme is us wala wali maine
        mujhe hum कितना कितने कितनी बताओ बताइए बताइये देखो करो हुआ हुए होगा होंगे हो बने
        बनेंगे सही गलत ग़लत ठीक हाँ तो अब आज में को ने या हाथ नमस्ते धन्यवाद मैंने मुझे evlo
        evvalavu ethana sollu sollunga seri sari paaru la ah aa vanakkam en kitta enkitta
        எத்தனை எவ்வளவு சொல்லு சொல்லுங்க சொல்லுங்கள் சரியா சரி வணக்கம் நன்றி என் கையில்""",
    # A question or a condition: the cards after it may not be in the hand
    "q": """how what what's whats which why can could should would will shall if or either use using
        kya kaise kyun agar क्या अगर""",
    # Someone else holds it
    "H": "has he's she she's his her hers they opponent rival uske uska uski unke उसके",
    # Changes the hand if it is about a card
    "v": """not never neither nor need needs needed needing want wants wanted wait waiting wish hoping
        require required missing lack lacks lacking short throw throwing discard discarding
        drop dropping dropped pick picking draw drawing take taking keep swap replace remove
        add adding change open closed pile top seen dont didnt cant cannot havent isnt wont
        no. both each same another less apart besides actually meant mean nahi nahin nhi nai
        mat chahiye chaiye chahie chahiya chaahiye phenk fenk fek phek phenku fenku feku utha
        uthau nikal nikaal hata hatao daal dal chhod chod khula khuli kala kaala badle jagah
        नहीं नही मत चाहिए चाहिये फेंक उठा निकाल हटा हटाओ डाल छोड़ खुला काला बदले जगह illa
        illai venum vendum venam vendam thevai இல்லை இல்ல வேண்டும் வேணும் வேண்டாம் தேவை""",
    # Changes the hand wherever it stands
    "V": """threw thrown throws discarded discards picked picks drew drawn draws took taken swapped
        replaced replaces removed added exchanged instead except excluding minus twice thrice
        double doubled triple duplicate duplicates ignore typo correction phenka fenka feka
        pheka phenki fenki feki uthaya uthayi uthai nikala hataya daala dala chhoda siva sivay
        alawa फेंका फेंकी उठाया उठाई निकाला हटाया डाला छोड़ा सिवाय अलावा potten pottuten
        eduthen போட்டேன் எடுத்தேன் தவிர பதிலாக""",
}
# Where two lists have a word, the earlier one holds.
KINDS = {word: kind for kind, words in reversed(WORDS_OF_KIND.items()) for word in _words(words)}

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
