interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Teo
      is crossing the countryside far above the ground at thirty kilometres an hour,
      with no cabin around him. He dangles a ribbon, and it does not even flutter.
      How come?\nChoices: 0 = The windows of his aeroplane are shut.; 1 = His balloon
      moves along with the wind.; 2 = He is flying a hang glider straight into the
      wind.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The question describes Teo as crossing the countryside
        far above the ground at thirty kilometers an hour, with no cabin around him.
        He dangles a ribbon, and it does not even flutter. This scenario does not
        match any of the given choices. \n\n- Choice 0 suggests the windows of his
        aeroplane are shut, but aeroplanes have cabins, and the description does not
        mention an aeroplane.\n- Choice 1 suggests his balloon moves along with the
        wind, but balloons typically have cabins, and the description does not mention
        a balloon.\n- Choice 2 suggests he is flying a hang glider straight into the
        wind, but hang gliders also have cabins, and the description does not mention
        a hang glider.\n\nNone of the choices provided fit the description of Teo''s
        situation, so the correct answer is 3."}}],"created":1798276187,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":178,"prompt_tokens":530,"total_tokens":708,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-23rEILBs1beN3PT5ZiEhH7Rk78qS7X6x","timings":{"cache_n":433,"prompt_n":97,"prompt_ms":4047.725,"prompt_per_token_ms":41.72912371134021,"prompt_per_second":23.964078587354624,"predicted_n":178,"predicted_ms":78012.397,"predicted_per_token_ms":440.74800564971747,"predicted_per_second":2.268870164315038}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f7f0728b486e8fe2f581dca54a64045c2455e6b7b71f42b282c13cf46c03d9ef
  repeat: 0
version: 1
