"""Model-written sentences from the fields that the public pairs lack: medicine, money, law, chat.

The two wordings of a line say the same. A deed begins with its verb, in the plain form.
"""

from lambda_nli.generators.assertions.real_sentences import Rewording


def _rewordings(text: str) -> tuple[Rewording, ...]:
    lines = (line.split("|") for line in text.strip().splitlines())
    return tuple(Rewording(first.strip(), second.strip()) for first, second in lines)


PERSONAL_DEEDS = _rewordings("""
    resign from the cabinet | step down from the cabinet
    veto the housing bill | block the housing bill with a veto
    call an early election | call an election ahead of schedule
    meet the striking dockers | hold a meeting with the striking dockers
    visit the flooded villages | pay a visit to the flooded villages
    apologise to the victims' families | offer an apology to the families of the victims
    run for mayor | stand in the election for mayor
    sign the ceasefire | sign the truce
    leave the governing party | depart from the governing party
    endorse the opposition candidate | back the opposition's candidate
    address the crowd outside parliament | speak to the crowd outside parliament
    withdraw from the tournament | pull out of the tournament
    fire the head coach | dismiss the head coach
    lead the rescue operation | head the rescue operation
    prescribe a course of antibiotics | write a prescription for a course of antibiotics
    double the insulin dose | raise the dose of insulin twofold
    order a chest X-ray | request an X-ray of the chest
    discharge the patient | release the patient from hospital
    remove the tumour | take out the tumour
    stop taking the blood thinner | come off the blood thinner
    donate a kidney | become a kidney donor
    undergo knee surgery | have an operation on the knee
    refer the child to a cardiologist | send the child to a heart specialist
    enroll in the vaccine trial | sign up for the vaccine trial
    give up smoking | stop smoking
    repeat the blood test | run the blood test again
    perform the transplant | carry out the transplant
    sell 5,000 shares | dispose of 5,000 shares
    repay the loan in full | pay back the whole loan
    invest $2 million in the startup | put $2 million into the startup
    refinance the mortgage | arrange a refinancing of the mortgage
    close the savings account | shut the savings account
    approve the budget | sign off on the budget
    file for bankruptcy | make a bankruptcy filing
    buy a stake in the brewery | purchase a stake in the brewery
    audit the pension fund | carry out an audit of the pension fund
    join the board of the bank | take a seat on the bank's board
    appeal against the sentence | lodge an appeal against the sentence
    testify before the committee | give testimony to the committee
    sue the landlord | take the landlord to court
    plead guilty to fraud | enter a guilty plea to fraud
    drop the lawsuit | abandon the lawsuit
    terminate the lease | end the lease
    pay the fine | settle the fine
    contest the will | challenge the will
    draft the contract | draw up the contract
    hand the recordings to the police | give the police the recordings
    settle the case out of court | reach an out-of-court settlement of the case
    publish the raw data | make the raw data public
    retract the paper | withdraw the paper
    replicate the experiment | reproduce the experiment
    sequence the genome of the fungus | sequence the fungus's genome
    collect ice cores from the glacier | gather cores of ice from the glacier
    calibrate the telescope | carry out the calibration of the telescope
    analyse the soil samples | run an analysis of the soil samples
    present the findings at the conference | report the findings at the conference
    map the seabed | make a map of the seabed
    book the table for Friday | reserve the table for Friday
    cancel the party | call off the party
    pick up the kids from school | collect the kids from school
    fix the kitchen tap | repair the tap in the kitchen
    move to a bigger flat | move into a larger flat
    adopt a rescue dog | take in a rescue dog
    pay for dinner | cover the bill for dinner
    return the library books | take the library books back
    email the slides to the team | send the team the slides by email
    sell the old car | sell off the old car
    make the birthday cake | make the cake for the birthday
    delete the group chat | erase the group chat
    restart the server | reboot the server
    accept the job offer | say yes to the job offer
    lock the back door | lock the door at the back
""")
CORPORATE_DEEDS = _rewordings("""
    cut 800 jobs | eliminate 800 jobs
    recall the faulty heaters | issue a recall of the faulty heaters
    raise prices by 6% | put prices up by 6%
    close two factories | shut two plants
    open a plant in the north | open a factory in the north
    suspend the dividend | put the dividend on hold
    buy back $300 million of stock | repurchase $300 million of shares
    issue new bonds | sell new bonds
    go public | list on the stock market
    sell the retail division | dispose of the retail division
    appoint a new finance chief | name a new head of finance
    lower the profit forecast | cut the profit forecast
    refund the affected customers | give the affected customers a refund
    hire 200 engineers | recruit 200 engineers
    relocate the head office | move the headquarters
    withdraw the takeover bid | pull the takeover bid
    halt the clinical trial | stop the clinical trial
    launch a generic inhaler | bring a generic inhaler to market
    test the vaccine on adults | run tests of the vaccine on adults
    pull the painkiller from the market | take the painkiller off the market
    fund the cancer study | finance the cancer study
    patent the antibody | take out a patent on the antibody
    appeal against the ruling | lodge an appeal against the ruling
    settle the patent dispute | reach a settlement in the patent dispute
    pay a $40 million penalty | pay a penalty of $40 million
    cancel the supply contract | terminate the supply contract
    compensate the residents | pay the residents compensation
    launch a weather satellite | send up a weather satellite
    build a battery recycling plant | construct a plant for recycling batteries
    drill a test well | sink a test well
    release the source code | publish the source code
    patch the security flaw | fix the security flaw
    scrap the delivery fee | abolish the delivery charge
    cancel the evening flights | call off the evening flights
    freeze wages | impose a pay freeze
    sponsor the marathon | act as a sponsor of the marathon
    extend the warranty | prolong the warranty
    leave the European market | exit the European market
    borrow $75 million | take out $75 million in loans
    reopen the mine | open the mine again
""")
OFFENCES = _rewordings("""
    bribe a customs officer | pay a bribe to a customs officer
    falsify the safety records | fake the safety records
    evade $3 million in taxes | dodge $3 million in taxes
    mislead investors | give investors a misleading picture
    launder drug money | launder the proceeds of drug dealing
    leak confidential documents | leak secret documents
    steal trade secrets | make off with trade secrets
    dump waste in the river | tip waste into the river
    forge the signatures | fake the signatures
    destroy evidence | get rid of evidence
    overcharge elderly patients | charge elderly patients too much
    fabricate the trial data | make up the trial data
    conceal the side effects | hide the side effects
    breach the contract | break the contract
    violate the sanctions | breach the sanctions
    rig the auction | fix the auction
    underpay seasonal workers | pay seasonal workers too little
    smuggle antiques out of the country | take antiques out of the country illegally
    intimidate a witness | bully a witness
    obstruct the inquiry | hinder the inquiry
    infringe the patent | violate the patent
    copy a rival's design | imitate the design of a rival
    sell counterfeit medicines | sell fake drugs
    inflate the sales figures | overstate the sales figures
    defraud the insurer | commit fraud against the insurer
    misuse public funds | make improper use of public money
    spy on journalists | carry out surveillance of journalists
    ignore the fire warnings | disregard the fire warnings
    deceive the regulator | trick the regulator
    trade on inside information | engage in insider trading
    hack into the payroll system | break into the payroll system
    tamper with the meters | interfere with the meters
    discriminate against older applicants | treat older applicants in a discriminatory way
    manipulate the share price | rig the share price
    accept kickbacks from suppliers | take kickbacks from suppliers
    cause the oil spill | trigger the oil spill
    cover up the accident | hush up the accident
    operate without a licence | do business with no licence
    threaten a former employee | make threats against a former employee
    divert money from the charity | siphon money from the charity
""")
STATEMENTS = _rewordings("""
    the drug lowers blood pressure | blood pressure is reduced by the drug
    the tumour has spread to the liver | the tumour has reached the liver
    the rash was caused by penicillin | penicillin caused the rash
    the vaccine protects against the new strain | the vaccine gives protection from the new strain
    the patient has pneumonia | the patient is suffering from pneumonia
    the wrist is broken | the wrist is fractured
    the outbreak began at a poultry farm | the outbreak started on a poultry farm
    the supplement improves memory | memory is improved by the supplement
    the infection is resistant to antibiotics | the infection resists antibiotics
    the implant was defective | the implant was faulty
    poor sleep raises the risk of stroke | sleeping badly makes a stroke more likely
    the bank is insolvent | the bank is unable to pay its debts
    inflation has peaked | inflation has passed its peak
    profits fell in the third quarter | third-quarter profits declined
    the fund lost half of its value | the value of the fund halved
    the merger has been approved | the merger has won approval
    the economy is in recession | the economy is going through a recession
    the invoice was paid twice | the invoice was settled twice
    house prices are falling | homes are getting cheaper
    the accounts were altered | changes were made to the accounts
    the contract is void | the contract has no legal force
    the search was unlawful | the search was illegal
    the witness lied under oath | the witness told lies under oath
    the will was forged | the will is a forgery
    the driver was drunk | the driver was intoxicated
    the tenant broke the lease | the lease was breached by the tenant
    the confession was coerced | the confession was obtained by coercion
    the lake once covered the whole valley | the entire valley was once under the lake
    the planet has an atmosphere | there is an atmosphere around the planet
    the fossil belongs to a new species | the fossil is from a new species
    the samples were contaminated | there was contamination in the samples
    the glacier is shrinking | the glacier is getting smaller
    the pesticide harms bees | bees are harmed by the pesticide
    the signal came from a pulsar | a pulsar was the source of the signal
    the alloy resists corrosion | the alloy is corrosion-resistant
    the fire was started deliberately | the fire was set on purpose
    troops have crossed the border | soldiers have come over the border
    the election was rigged | the vote was fixed
    the hostages have been freed | the hostages have been released
    a faulty valve caused the blast | the explosion was caused by a faulty valve
    the talks have collapsed | the negotiations have broken down
    the bridge is unsafe | the bridge is dangerous
    hackers stole customer passwords | customers' passwords were stolen by hackers
    the meeting has been moved to Thursday | the meeting has been rescheduled for Thursday
    the shop is closed on Mondays | the shop is shut on Mondays
    the parcel was left with a neighbour | a neighbour was given the parcel
    the concert is sold out | all the tickets for the concert have been sold
    the update broke the login page | the login page was broken by the update
    the rent is going up | the rent is rising
    the train was cancelled | the train got cancelled
""")
