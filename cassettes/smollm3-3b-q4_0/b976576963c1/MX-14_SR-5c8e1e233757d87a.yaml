interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Celia''s
      working week has her death on Monday, her wedding on Wednesday and her last
      day of school on Friday, and she is awake for all three. She then spends a restful
      Saturday at home. What is going on?\nChoices: 0 = She dreams it all while she
      is asleep at her desk.; 1 = She acts in a film that is shot out of order.; 2
      = Doctors revived her just in time for the wedding.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The puzzle describes a situation where Celia experiences
        three events (death on Monday, wedding on Wednesday, and last day of school
        on Friday) that occur during her waking hours. However, the events themselves
        are impossible in real life. Death on Monday contradicts the fact that she
        is still alive to attend the wedding and school. The wedding on Wednesday
        and last day of school on Friday also seem contradictory if she is still alive.
        The only logical explanation is that the events are part of a dream or a fictional
        scenario, not a real-life situation. Therefore, none of the provided choices
        (0, 1, or 2) accurately describe the situation, making the correct answer
        3."}}],"created":1798276099,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":147,"prompt_tokens":543,"total_tokens":690,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-DCeSLH2SdAYoAyx6eJVRCxpPABxluCXI","timings":{"cache_n":84,"prompt_n":459,"prompt_ms":17164.243,"prompt_per_token_ms":37.39486492374727,"prompt_per_second":26.74163958177474,"predicted_n":147,"predicted_ms":54951.095,"predicted_per_token_ms":376.37736301369864,"predicted_per_second":2.6569079287682986}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5c8e1e233757d87a69f142e37c6f203e2cdde67bcf2cfff16cbc218960a04103
  repeat: 0
version: 1
