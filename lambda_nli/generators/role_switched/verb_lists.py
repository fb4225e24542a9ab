"""Which verbs make sense between two people, and in which patterns.

A pattern is what follows the verb. `Y` is the second party, `*` any object that VerbNet's example
gives, and `...` words that a corpus sentence must give, since no stock phrase would fit the verb.
A verb that is listed nowhere is not used: that keeps out nonsense ("Ana refunded a bicycle to Bo")
and switches that half keep the meaning ("kiss", "talk to").
"""

from lambda_nli.text.english.symmetry import COMMON_SYMMETRIC_WITH_VERBS, SYMMETRIC_TRANSITIVE_VERBS

DIRECTED = {
    "Y": """
        abandon abduct abhor abuse accompany accost accuse acquit address admire admonish adopt
        adore advise affront aggravate agitate aid alarm alert alienate amaze ambush amuse anger
        annoy antagonize appall appease applaud appoint appreciate apprehend approach arm arrest
        assail assassinate assault assess assist astonish astound attack attract audit avenge avoid
        awaken awe badger badmouth baffle bait bamboozle banish baptize bash bathe batter beat
        befuddle beguile behead believe belittle berate betray bewilder bewitch bill bite blackmail
        blame bless bludgeon bore bother boycott bribe brief browbeat bully cable cajole call calm
        captivate capture caress carry castigate catch caution censure challenge charm chase chasten
        chastise cheat cheer cherish chide choke choose cite clobber clothe clout club coach coax
        coerce comfort command commend commission compensate compliment con condemn confound
        confront confuse congratulate conquer console consult contact contradict convict convince
        copy corner correct counsel criticize cross-examine crush cure curse daunt dazzle deceive
        defame defeat defend defraud defy delight delude demoralize demote denigrate denounce deport
        depose depress deride describe desert despise detain detest disappoint disarm discharge
        discipline disconcert discourage discredit disdain disgrace disgust dishearten dislike
        dismay dismiss disobey disparage displease distract distress distrust disturb doubt draft
        dread dress drown drug dumbfound dupe e-mail educate eject elbow elect electrocute eliminate
        elude email embarrass embolden employ enchant encourage endanger endorse enlighten enlist
        enrage enslave ensnare entertain enthrall entice entrap envy escort esteem evacuate evade
        evaluate evict examine exasperate excite exclude excuse execute exhaust exile expel exploit
        expose extol extradite fascinate fax fear feed find fine fire flabbergast flatter fleece
        flog fluster follow fool forget forgive free frighten frisk frustrate fund gag gladden goad
        grab greet grip guard guide handcuff harass harm hassle hate haunt heal hear heckle help
        hinder hire hit hold honor honour hoodwink horrify hound humble humiliate hunt hurt hush
        hypnotize identify idolize ignore imitate impeach impersonate impress imprison incense
        indict influence inform infuriate injure inspect inspire instruct insult interrogate
        interrupt interview intimidate intrigue investigate invite invoice irk irritate jab jail
        judge kick kidnap kill knife knight lambaste lampoon laud lead lecture liberate like loathe
        lobby love malign manage manipulate massage mention mentor micromanage mimic mislead miss
        mistreat mistrust misunderstand mock mollify monitor mortify motivate mourn mug murder
        mystify nab nag neglect nominate notice notify nudge nurse obey observe offend oppress oust
        outbid outlive outperform outplay outrage outrank outrun outscore outsmart outwit overcharge
        overhear overlook overpower overrule oversee overtake overthrow overwhelm pacify pamper
        pardon pat patronize pay penalize perplex persecute persuade pester petrify phone photograph
        pinch ping pity placate please poison poke praise pressure prod promote prosecute protect
        provoke pummel punch punish pursue push puzzle quarantine question quiz quote radio rattle
        reassure rebuff rebuke recognise recognize recommend recruit rehire reimburse reinstate
        reject release remember remind remunerate repay replace report represent reprimand reproach
        reprove rescue resent respect restrain revere revile revive reward ridicule rile rob rouse
        sack sadden salute sanction satisfy save scare scold scorn scratch search seduce see seize
        select serve shadow shame shave shelter shield shock shoot shove shun sicken signal silence
        slander slap slay slug smack smother snub soothe spank spare sponsor spook spot spurn stab
        stalk startle stop strangle strike stun subdue subjugate succeed sue suffocate summon
        supervise support surpass surprise suspect suspend swat sway sweet-talk swindle tackle tail
        target taunt teach tease telegraph telephone tempt terrify terrorize test text thank thrash
        threaten thrill thump thwack thwart tickle tolerate torment torture touch track trail train
        trap trick trip trouble trounce trust tutor undercharge underestimate undermine unnerve
        unseat unsettle upbraid update upset value venerate vex vilify visit wake wallop warn watch
        welcome whack whip worry worship wound wow wrong
    """,
    "Y about": "ask cable consult e-mail fax interrogate interview phone question tell telephone",
    "Y against": "advise caution counsel defend guard protect warn",
    "Y down": "chase follow pursue tail trail",
    "Y for": "beg book arrest indict prosecute punish",
    "Y from": "banish discharge dismiss expel fire oust remove sack suspend",
    "Y in": "punch sock whack wallop clobber",
    "Y into": """
        badger bamboozle blackmail bribe bully cajole coax coerce con deceive dragoon dupe entice
        fool force frighten goad harass hoodwink inveigle lure manipulate mislead nag railroad shame
        spur sweet-talk talk trick
    """,
    "Y of": "accuse acquit apprise convict convince cure deprive inform notify remind suspect warn",
    "Y on": "prod slap swat tickle touch",
    "Y that": "assure caution inform notify promise remind tell warn",
    "Y to": """
        accompany ask authorize banish beg bribe coerce command compel convince dare deport
        encourage entreat escort exhort exile ferry force guide help implore induce invite lobby
        lure motivate oblige order persuade press pressure push shepherd steer take tell tempt urge
    """,
    "Y with": "aid assist equip help kill murder outfit poison present provide slay supply",
    "Y *": """
        award bill build buy charge e-mail fax fine fix get give grant grill hand lend loan mail
        offer pass pay rent sell send ship teach
    """,
    "Y ...": """
        admit allow assign bake ban bar beckon bring compel cook cost deny deprive direct drag drive
        drop enable entrust forbid force haul keep knock leave lift lock lure name owe permit place
        pour prevent prompt pull put refer require rush sentence show tap throw tie toss treat usher
        walk write
    """,
    "after Y": "chase run look",
    "against Y": "conspire plot scheme testify rebel retaliate discriminate vote",
    "at Y": """
        bark beam bellow blink chuckle frown gape gawk gaze giggle glance glare glower grimace grin
        growl hiss holler jeer laugh leer look lunge marvel nod peek peep peer point roar scoff
        scowl scream screech shoot shout shriek smile smirk snap snarl sneer snicker snigger squint
        stare swear wave wink yell
    """,
    "for Y": "care cheer cook look provide search vote wait work",
    "from Y": "hide flee borrow escape hear learn steal",
    "of Y": "approve disapprove dream",
    "on Y": "count depend rely spy",
    "to Y": """
        apologise apologize appeal beckon boast bow brag capitulate complain confess curtsey defer
        gesture gripe grumble lie listen moan mumble murmur mutter nod reply report respond shout
        signal sing submit surrender wave whine whisper write yell yield
    """,
    "with Y": "plead sympathise sympathize",
    "* for Y": "build buy carve fetch fix get grill make order prepare reserve sing steal",
    "* from Y": "buy conceal get hide order rent snatch steal swipe take",
    "* to Y": """
        cable donate e-mail explain fax give lease lend loan offer pass present relay rent sell
        shout whisper
    """,
    "... at Y": "aim fire hurl point shake throw toss wave",
    "... for Y": "bake bring cook find leave open play pour save write",
    "... from Y": "accept borrow demand inherit learn obtain receive request seize",
    "... to Y": """
        announce assign award bequeath bring carry confess deliver describe forward grant hand issue
        leave mail mention owe pay propose read recommend report return reveal say send show submit
        suggest supply teach tell throw toss transfer write
    """,
}

# Switching the parties of these keeps the meaning.
SYMMETRIC = {"Y": SYMMETRIC_TRANSITIVE_VERBS, "with Y": COMMON_SYMMETRIC_WITH_VERBS}

# With a complement, these are mostly said of things: "replaced Y with a newer model".
WITHOUT_COMPLEMENT = "cite find hear identify like replace see shock tail"


# "Bo was promised by Ana to come" is not English, and "Bo was cost a fortune" is no better.
NO_PASSIVE = """
    bake build buy cook cost elude fix get grill keep leave make outlive owe pour promise rent ship
    succeed throw toss walk write
"""

# These also make sense between two organisations.
INSTITUTIONAL = """
    accuse admonish advise aid alarm alert anger annoy antagonize apologise apologize appeal applaud
    approach ask assess assist assure attack audit badmouth bargain belittle berate betray bill
    blackmail blame boycott bribe brief bully castigate caution censure challenge charge chastise
    cheat chide choose clash coerce collaborate collude commend commission compensate compete
    complain condemn congratulate conspire consult contact convince cooperate criticize deceive
    defame defeat defend defer defraud defy denounce depend deride disappoint discredit disparage
    distract distrust doubt educate email encourage endorse evaluate exclude exploit expose fear
    fine force frustrate fund harass harm help hinder hire humiliate ignore imitate impress
    influence inform infuriate inspect interview intimidate investigate invite invoice irritate laud
    lobby malign mislead mock monitor negotiate notify oust outbid outperform outsmart outwit
    overcharge oversee overtake partner pay penalize persuade pester placate praise pressure
    prosecute protect provoke punish question reassure rebuff rebuke recommend reimburse reject rely
    remind remunerate repay replace report represent reprimand rescue resent respect retaliate
    reward ridicule rob sanction save scold select shun slander snub sponsor spurn spy sue supervise
    support surpass surprise swindle target tell thank threaten thwart tolerate trust undercharge
    underestimate undermine update urge vilify warn
"""
