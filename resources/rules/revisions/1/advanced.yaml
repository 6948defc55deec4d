creation: {limited_powers: 0, cap_contacts: false}
battlesuit: {with_armor: false}
