interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: From
      his desk Ravi goes up three whole storeys, never down, and steps directly into
      the street. The land all around is level. How can that be?\nChoices: 0 = He
      comes back down by the fire escape.; 1 = His office is three floors underground.;
      2 = The building is set into the side of a steep hill.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Ravi goes up three whole storeys, never down,
        and steps directly into the street. This can happen if his office is three
        floors underground. He goes up three floors from the ground level, which is
        three floors above the underground level, and steps directly into the street."}}],"created":1798215307,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":879,"total_tokens":944,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-vBwKaFkcWJlRcAUQmOVP5x6NfIMAPs2S","timings":{"cache_n":788,"prompt_n":91,"prompt_ms":5662.549,"prompt_per_token_ms":62.225813186813184,"prompt_per_second":16.07050111177846,"predicted_n":65,"predicted_ms":12657.442,"predicted_per_token_ms":197.77253125,"predicted_per_second":5.056313906079918}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b13284a4e699e65fefaca59b181a892c330afa61d50c1aa4078f1210bcc53021
  repeat: 0
version: 1
